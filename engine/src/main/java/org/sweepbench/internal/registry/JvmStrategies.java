package org.sweepbench.internal.registry;

import java.util.Map;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.internal.threaded.DeepStack;
import org.sweepbench.internal.threaded.Parallel;
import org.sweepbench.strategy.RevealStrategy;

/** {@link CoreStrategies}, and what threads add to them. */
public final class JvmStrategies {
    private JvmStrategies() {}

    /** The strategies by name. An observer expects one thread, so {@code parallel} takes none. */
    public static Map<String, RevealStrategy> create(DetailObserver observer) {
        Map<String, RevealStrategy> byName = CoreStrategies.create(observer);
        byName.put("dfs-recursive", new DeepStack(new DfsRecursive(observer)));
        byName.put("parallel", new Parallel(Runtime.getRuntime().availableProcessors()));
        return byName;
    }
}

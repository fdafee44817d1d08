package org.sweepbench.internal.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.internal.threaded.DeepStack;
import org.sweepbench.internal.threaded.Parallel;
import org.sweepbench.strategy.RevealStrategy;

/** {@link CoreStrategies}, and what threads add to them. */
public final class JvmStrategies {
    private JvmStrategies() {}

    /** An observer expects one thread, so {@code parallel} takes none. */
    public static List<Registered> entries(DetailObserver observer) {
        List<Registered> entries = new ArrayList<>();
        for (Registered core : CoreStrategies.entries(observer)) {
            entries.add(
                    core.strategy() instanceof DfsRecursive recursion
                            ? new Registered(
                                    core.name(),
                                    new DeepStack(recursion),
                                    core.idea() + ". A guard first gives it a stack that is large enough",
                                    core.frontier())
                            : core);
        }
        entries.add(new Registered(
                "parallel",
                new Parallel(Runtime.getRuntime().availableProcessors()),
                "adaptive, with threads on a very large board",
                ""));
        return entries;
    }

    public static Map<String, RevealStrategy> create(DetailObserver observer) {
        return Registered.byName(entries(observer));
    }
}

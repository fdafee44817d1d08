package org.sweepbench.internal.registry;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.textbook.BfsDeque;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.internal.textbook.DfsStack;
import org.sweepbench.internal.textbook.UnionFind;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.internal.tuned.Bitboard;
import org.sweepbench.internal.tuned.Scanline;
import org.sweepbench.strategy.RevealStrategy;

/** The strategies that need no thread, which is what lets the playground compile them for the browser. */
public final class CoreStrategies {
    private CoreStrategies() {}

    /** The strategies by name, in the order in which reports list them. A new strategy is one more line here. */
    public static Map<String, RevealStrategy> create(DetailObserver observer) {
        Map<String, RevealStrategy> byName = new LinkedHashMap<>();
        byName.put("bfs-deque", new BfsDeque(observer));
        byName.put("dfs-recursive", new DfsRecursive(observer));
        byName.put("dfs-stack", new DfsStack(observer));
        byName.put("union-find", new UnionFind(observer));
        byName.put("scanline", new Scanline(observer));
        byName.put("bitboard", new Bitboard(observer));
        byName.put("adaptive", new Adaptive(observer));
        return byName;
    }
}

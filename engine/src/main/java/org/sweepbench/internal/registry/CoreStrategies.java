package org.sweepbench.internal.registry;

import java.util.List;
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

    /** In the order in which reports list them, the simplest first. A new strategy is one more line here. */
    public static List<Registered> entries(DetailObserver observer) {
        return List.of(
                new Registered(
                        "bfs-deque", new BfsDeque(observer), "Breadth-first search: a wave, cell by cell", "queue"),
                new Registered(
                        "dfs-recursive",
                        new DfsRecursive(observer),
                        "Depth-first search, as one chain of calls",
                        "call stack"),
                new Registered(
                        "dfs-stack", new DfsStack(observer), "Depth-first search, on from the newest cell", "stack"),
                new Registered("union-find", new UnionFind(observer), "Label every opening, then reveal one", "sets"),
                new Registered(
                        "scanline",
                        new Scanline(observer),
                        "A whole run of zeros in a row at a time",
                        "stack of ranges"),
                new Registered(
                        "bitboard",
                        new Bitboard(observer),
                        "64 cells at a time, as the bits of a long",
                        "queue of seeds"),
                new Registered(
                        "adaptive",
                        new Adaptive(observer),
                        "The default: 8×8 windows, then runs, then bits",
                        "ranges, then seeds"));
    }

    public static Map<String, RevealStrategy> create(DetailObserver observer) {
        return Registered.byName(entries(observer));
    }
}

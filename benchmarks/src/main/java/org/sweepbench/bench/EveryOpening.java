package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * Does paying once for many clicks pay off? A board is prepared, then every opening is clicked in turn.
 *
 * <p>The two are timed apart, each for one whole board, so that neither hides in the other. Set-up is labelling for the
 * union-finds, packing for {@code packed}, and a check of the rows' lengths for the rest.
 */
public class EveryOpening extends Settings {
    private static final long CELLS_IN_POOL = 1 << 20;

    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    @Param("expert")
    public String shape;

    @Param("1024")
    public String size;

    /** Set-up changes no cell, so its boards need no restoring. */
    @State(Scope.Thread)
    public static class ToPrepare {
        Pool pool;

        @Setup(Level.Trial)
        public void load(EveryOpening benchmark, BenchmarkParams params) {
            pool = benchmark.preparedPool(params);
        }
    }

    /** The same boards, to be clicked. */
    public static class ToClick extends FreshBoards {
        @Setup(Level.Trial)
        public void load(EveryOpening benchmark, BenchmarkParams params) {
            pool = benchmark.preparedPool(params);
        }
    }

    @Benchmark
    public void setUp(ToPrepare boards) {
        boards.pool.prepareNext();
    }

    @Benchmark
    public void clicks(ToClick boards, Revealed revealed) {
        revealed.perCell += boards.pool.clickPrepared();
    }

    private Pool preparedPool(BenchmarkParams params) {
        Size board = Size.parse(size);
        int boards = board.boardsFor(CELLS_IN_POOL);
        Pool pool = new Pool(
                Contenders.revealing(strategy),
                Workloads.everyOpening(shape, board, seed),
                boards,
                params.getOpsPerInvocation());
        pool.prepare();
        return pool.settled();
    }
}

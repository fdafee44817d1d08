package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * How long does one click on a large opening take?
 *
 * <p>A click changes its board, so every timed call gets unrevealed boards, restored outside the timing with no
 * allocation, and every count is checked. The boards come from a pool that has about the same number of cells at every
 * size. JMH reads the clock around each call, which takes some tens of nanoseconds. So on small boards a call should make
 * many clicks, and {@code -opi} says how many.
 */
public class LargeClick extends Settings {
    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    @Param({"open", "sparse", "scattered", "critical", "snake-rows", "snake-columns"})
    public String shape;

    /** A side, or {@code ROWSxCOLS}. */
    @Param({"512", "4096"})
    public String size;

    /** As many boards as it takes to keep the contender busy. */
    public static class Boards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(LargeClick benchmark, BenchmarkParams params) {
            Contender contender = Contenders.named(benchmark.strategy);
            Size board = Size.parse(benchmark.size);
            int boards = board.boardsFor(contender.cellsInPool());
            pool = new Pool(
                            contender,
                            Workloads.largestOpenings(benchmark.shape, board, benchmark.seed),
                            boards,
                            params.getOpsPerInvocation())
                    .settled();
        }
    }

    @Benchmark
    public void click(Boards boards, Revealed revealed) {
        revealed.perCell += boards.pool.clickOneShot();
    }
}

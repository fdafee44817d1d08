package org.sweepbench.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;

/**
 * How long does one click on a large opening take?
 *
 * <p>A click changes its board, so every timed call gets unrevealed boards, restored outside the timing with no
 * allocation, and every count is checked. JMH reads the clock around each call, which takes some tens of nanoseconds. So
 * on small boards a call makes many clicks: as many as JMH's operations for an invocation, which {@link Main} sets.
 */
public class LargeClick extends Settings {
    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    @Param({"open", "sparse", "scattered", "critical", "snake-rows", "snake-columns"})
    public String shape;

    /** A side, or {@code ROWSxCOLS}. */
    @Param(Workloads.USUAL_SIDE)
    public String size;

    /** Boards of the shape, each with a click on its largest opening. */
    public static class Boards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(LargeClick benchmark, BenchmarkParams params) {
            List<Workload> boards =
                    Workloads.largestOpenings(benchmark.shape, Size.parse(benchmark.size), benchmark.seed);
            hold(work(Contenders.named(benchmark.strategy), boards, params.getOpsPerInvocation()));
        }
    }

    @Benchmark
    public void click(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    public static Work work(Contender contender, List<Workload> boards, int batch) {
        return new Pool(Pool.Action.CLICK, contender, boards, batch);
    }
}

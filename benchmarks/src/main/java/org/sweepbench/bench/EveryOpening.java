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
 * Does paying once for many clicks pay off? A board is prepared, then every opening is clicked in turn.
 *
 * <p>The two are timed apart, each for one whole board, so that neither hides in the other. Set-up is labelling for the
 * union-finds, packing for {@code packed}, and a check of the rows' lengths for the rest.
 */
public class EveryOpening extends Settings {
    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    @Param("expert")
    public String shape;

    @Param(Workloads.USUAL_SIDE)
    public String size;

    /** The boards, to be prepared. */
    public static class ToPrepare extends FreshBoards {
        @Setup(Level.Trial)
        public void load(EveryOpening benchmark, BenchmarkParams params) {
            hold(preparing(Contenders.revealing(benchmark.strategy), benchmark.boards(), params.getOpsPerInvocation()));
        }
    }

    /** The same boards, prepared and to be clicked. */
    public static class ToClick extends FreshBoards {
        @Setup(Level.Trial)
        public void load(EveryOpening benchmark, BenchmarkParams params) {
            hold(clicking(Contenders.revealing(benchmark.strategy), benchmark.boards(), params.getOpsPerInvocation()));
        }
    }

    @Benchmark
    public void setUp(ToPrepare boards) {
        boards.work.run();
    }

    @Benchmark
    public void clicks(ToClick boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    public static Work preparing(Contender contender, List<Workload> boards, int batch) {
        return new Pool(Pool.Action.PREPARE, contender, boards, batch);
    }

    public static Work clicking(Contender contender, List<Workload> boards, int batch) {
        return new Pool(Pool.Action.CLICK_PREPARED, contender, boards, batch);
    }

    private List<Workload> boards() {
        return Workloads.everyOpening(shape, Size.parse(size), seed);
    }
}

package org.sweepbench.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Occasion;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Pool;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;

/**
 * What does a click cost to start, in real play?
 *
 * <p>Such a click takes far under a microsecond, so a timed call makes thousands. They all differ, because the branch
 * predictor would learn one board by heart.
 */
@OperationsPerInvocation(SmallClick.CLICKS)
public class SmallClick extends JmhDefaults {
    static final int CLICKS = 8192;

    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    /** The size of the large board. It is prepared, since checking its rows would cost far more than a click. */
    public static class LargeBoard extends FreshBoards {
        @Param(Workloads.LARGE_SIDE)
        public String size;
    }

    @Benchmark
    public void expertBoards(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void largeBoard(LargeBoard board, Revealed revealed) {
        revealed.perCell += board.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR =
            new BenchmarkDescriptor(
                    SmallClick.class,
                    "One small click",
                    Occasion.NONE,
                    new Variant(
                            "expertBoards",
                            "one click on the largest opening of an Expert board, over thousands of different games",
                            SmallClick::onGames),
                    new Variant(
                            "largeBoard",
                            "one click on a random opening of a large prepared board",
                            SmallClick::onALargeBoard)) {
                @Override
                protected String fixed(String parameter) {
                    return parameter.equals("shape") ? "expert" : Workloads.EXPERT_GAME.toString();
                }
            };

    private static Work onGames(Trial trial) {
        return Pool.clicking(trial.revealing(), Workloads.expertGames(CLICKS, trial.seed()), trial.batch());
    }

    private static Work onALargeBoard(Trial trial) {
        List<Workload> boards = Workloads.someOpenings(trial.shape(), trial.size(), trial.seed(), trial.batch());
        return new Pool(Pool.Action.CLICK_PREPARED, trial.revealing(), boards, boards.size());
    }
}

package org.sweepbench.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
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
 * Does paying once for many clicks pay off? A board is prepared, then every opening is clicked in turn.
 *
 * <p>The two are timed apart, each for one whole board, so that neither hides in the other. Set-up is labelling for the
 * union-finds, packing for {@code packed}, and a check of the rows' lengths for the rest.
 */
public class EveryOpening extends JmhDefaults {
    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    @Param("expert")
    public String shape;

    @Param(Workloads.USUAL_SIDE)
    public String size;

    @Benchmark
    public void setUp(FreshBoards boards) {
        boards.work.run();
    }

    @Benchmark
    public void clicks(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR = new BenchmarkDescriptor(
            EveryOpening.class,
            "Set-up alone: labelling and packing",
            Occasion.NONE,
            new Variant(
                    "setUp",
                    "preparing one board for many clicks, which for the union-finds and OpenCV is labelling it",
                    EveryOpening::preparing),
            new Variant("clicks", "a click on every opening of a prepared board", EveryOpening::clicking));

    private static Work preparing(Trial trial) {
        return new Pool(Pool.Action.PREPARE, trial.revealing(), trial.boards().get(), trial.batch());
    }

    private static Work clicking(Trial trial) {
        List<Workload> boards = Workloads.everyOpening(trial.shape(), trial.size(), trial.seed());
        return new Pool(Pool.Action.CLICK_PREPARED, trial.revealing(), boards, trial.batch());
    }
}

package org.sweepbench.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import org.sweepbench.bench.contender.Contenders;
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
import org.sweepbench.board.Shape;

/**
 * How long does a program's first click take? Its classes have yet to be loaded, and its code runs in the interpreter.
 *
 * <p>A JVM has only one first click, so each fork times one call. The strategy's object is made before that call.
 */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(10)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class FirstClick extends JmhDefaults {
    @Param({"bfs-deque", "scanline", "adaptive"})
    public String strategy;

    @Param("scattered")
    public String shape;

    @Param({"30", Workloads.USUAL_SIDE})
    public String size;

    @Benchmark
    public void click(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR = new BenchmarkDescriptor(
            FirstClick.class,
            "The first click",
            Occasion.FULL,
            new Variant(
                    "click",
                    "the only click of a fresh JVM, which loads the strategy's classes and runs before they are compiled",
                    FirstClick::work));

    private static Work work(Trial trial) {
        int[][] field = Shape.named(trial.shape())
                .field(trial.size().rows(), trial.size().cols(), trial.seed());
        List<Workload> board = List.of(Workloads.largestOpening(field));
        Pool.clicking(Contenders.named(Contenders.FLOOR), board, 1).run(); // loads the harness's own classes
        return Pool.clicking(trial.revealing(), board, trial.batch());
    }
}

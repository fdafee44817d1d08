package org.sweepbench.bench;

import java.lang.ref.Reference;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Occasion;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.HeapPeak;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Pool;
import org.sweepbench.bench.harness.RecursionStack;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Cell;

/**
 * What is the most memory that one click needs at once? The answer is the secondary result {@value #METRIC}, in bytes. JMH's
 * own score is only the time that finding it took.
 *
 * <p>It is the sum of three things: what the contender keeps between clicks, the {@link HeapPeak} of a click, and the
 * {@link RecursionStack}. A board that Sweepbench holds for the contender does not count.
 */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class PeakMemory extends JmhDefaults {
    public static final String METRIC = "peak";

    // Ten times what a queue of objects allocates.
    private static final int MOST_GARBAGE_PER_CELL = 240;

    private static volatile long latest;

    @Param({"bfs-deque", "dfs-recursive", "dfs-stack", "union-find"})
    public String strategy;

    @Param({"open", "sparse", "scattered", "critical", "snake-rows", "snake-columns"})
    public String shape;

    @Param(Workloads.USUAL_SIDE)
    public String size;

    /** JMH takes a figure that is no time only from a profiler. */
    public static final class Reading implements InternalProfiler {
        @Override
        public String getDescription() {
            return "The peak that PeakMemory found";
        }

        @Override
        public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {}

        @Override
        public List<ScalarResult> afterIteration(
                BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
            return List.of(new ScalarResult(METRIC, (double) latest, "B", AggregationPolicy.MAX));
        }
    }

    @Benchmark
    public void click(FreshBoards boards) {
        latest = boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR =
            new BenchmarkDescriptor(
                    PeakMemory.class,
                    "Peak memory",
                    Occasion.NONE,
                    new Variant("click", "finding one click's peak", trial -> () -> peakOf(trial))) {
                @Override
                public void configure(ChainedOptionsBuilder options, List<String> flags, Size size) {
                    options.addProfiler(Reading.class.getName());
                    flags.removeIf(flag -> flag.matches("-XX:\\+Use\\w+GC"));
                    flags.addAll(0, HeapPeak.flagsFor(MOST_GARBAGE_PER_CELL * size.cells()));
                }
            };

    private static long peakOf(Trial trial) {
        String name = trial.strategy();
        Workload board = trial.boards().get().get(0);
        long stack = Classic.RECURSION.isRunBy(name) ? RecursionStack.bytesToReveal(board) : 0;
        // A class of the user's must be loaded inside the measurement, for its static buffers to count.
        warmUp(() -> Contenders.named(Contenders.all().contains(name) ? name : Contenders.REFERENCE), board);
        return heapBytes(trial.contender(), board) + stack;
    }

    /** Loads the classes that a click needs, which take heap too, and sees that this JVM gives true peaks. */
    public static void warmUp(Supplier<Contender> contender, Workload board) {
        HeapPeak.requireThatItIsTrue();
        clickOn(contender.get().load(board.field()), board).run();
    }

    /**
     * The heap that a new contender keeps, and the most that its click adds to that.
     *
     * @throws UnsupportedOperationException with the cause, if this JVM cannot tell
     */
    public static long heapBytes(Supplier<Contender> maker, Workload board) {
        long before = HeapPeak.inUse();
        Contender contender = maker.get();
        Arena arena = contender.load(board.field());
        Runnable click = clickOn(arena, board);
        click.run();
        arena.restore();
        long held = HeapPeak.inUse();
        long ofTheBoard = arena instanceof Arena.BoardOnly ? sizeOf(contender.load(board.field()), held) : 0;
        try {
            return Math.max(0, held - before - ofTheBoard) + HeapPeak.of(arena::restore, click);
        } finally {
            Reference.reachabilityFence(contender);
        }
    }

    private static long sizeOf(Arena anotherBoard, long inUseWithoutIt) {
        try {
            return HeapPeak.inUse() - inUseWithoutIt;
        } finally {
            Reference.reachabilityFence(anotherBoard);
        }
    }

    private static Runnable clickOn(Arena arena, Workload board) {
        Cell cell = board.clicks().get(0);
        return () -> Pool.checkCount(arena.revealedCount(arena.reveal(cell.row(), cell.col())), board.opens());
    }
}

package org.sweepbench.bench;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Pool;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;

/**
 * How much of a fill's time goes on mispredicted branches, and how much on waiting for memory?
 *
 * <p>{@link #manyBoards} clicks different small boards that are in the cache. Each other method changes one thing.
 * {@link #oneBoard} clicks as many copies of one board, so the processor learns its branches. {@link #evictedBoards} first
 * pushes the boards out of the caches. Boards differ in their openings, so compare the times for each revealed cell.
 */
@OperationsPerInvocation(Causes.CLICKS)
public class Causes extends JmhDefaults {
    /** So many boards of the usual side fit in a core's own cache. */
    static final int CLICKS = 64;

    @Param({"bfs-deque", "scanline", "bitboard"})
    public String strategy;

    @Param("scattered")
    public String shape;

    /** A board of this side has few enough branches to be learnt. */
    @Param("30")
    public String size;

    @Benchmark
    public void manyBoards(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void oneBoard(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void evictedBoards(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR =
            new BenchmarkDescriptor(
                    Causes.class,
                    "The cost of branches and of the cache",
                    new Variant("manyBoards", "each contender clicks different small boards that are in the cache"),
                    new Variant("oneBoard", "one board again and again, in place of many"),
                    new Variant("evictedBoards", "the boards pushed out of the cache first")) {
                @Override
                public Work work(Trial trial) {
                    List<Workload> boards = trial.boards().get();
                    Work clicks = Pool.clicking(
                            trial.revealing(),
                            trial.method().equals("oneBoard")
                                    ? Collections.nCopies(boards.size(), typical(boards))
                                    : boards,
                            trial.batch());
                    return trial.method().equals("evictedBoards") ? new Evicting(clicks) : clicks;
                }

                @Override
                public int batch(Size size, int cellsForACall) {
                    return CLICKS;
                }

                @Override
                public boolean isExperiment() {
                    return true;
                }

                @Override
                public Occasion occasion() {
                    return Occasion.CLASSICS;
                }
            };

    private static Workload typical(List<Workload> boards) {
        return boards.stream()
                .sorted(Comparator.comparingLong(Workload::opens))
                .toList()
                .get(boards.size() / 2);
    }

    /** After the boards are restored, it goes through more memory than a cache holds. */
    private static final class Evicting implements Work {
        private static final int BYTES = 128 << 20;
        private static final int CACHE_LINE = 64;

        private final byte[] other = new byte[BYTES];
        private final Work clicks;

        Evicting(Work clicks) {
            this.clicks = clicks;
        }

        @Override
        public void restore() {
            clicks.restore();
            for (int at = 0; at < other.length; at += CACHE_LINE) {
                other[at]++;
            }
        }

        @Override
        public long run() {
            return clicks.run();
        }

        @Override
        public void check() {
            clicks.check();
        }
    }
}

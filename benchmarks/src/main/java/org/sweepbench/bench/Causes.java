package org.sweepbench.bench;

import java.util.Collections;
import java.util.Comparator;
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

    static final BenchmarkDescriptor DESCRIPTOR = new BenchmarkDescriptor.Experiment(
            Causes.class,
            "The cost of branches and of the cache",
            Occasion.CLASSICS,
            new Variant(
                    "manyBoards", "each contender clicks different small boards that are in the cache", Causes::onMany),
            new Variant("oneBoard", "one board again and again, in place of many", Causes::onATypicalOne),
            new Variant(
                    "evictedBoards", "the boards pushed out of the cache first", trial -> new Evicting(onMany(trial))));

    private static Work onMany(Trial trial) {
        return trial.clicksBy(trial.revealing());
    }

    private static Work onATypicalOne(Trial trial) {
        List<Workload> boards = trial.boards().get().stream()
                .sorted(Comparator.comparingLong(Workload::opens))
                .toList();
        Workload median = boards.get(boards.size() / 2);
        return Pool.clicking(trial.revealing(), Collections.nCopies(boards.size(), median), trial.batch());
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

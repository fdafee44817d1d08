package org.sweepbench.bench;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;

/**
 * How much of a fill's time goes on mispredicted branches, and how much on waiting for memory?
 *
 * <p>{@link #manyBoards} clicks different small boards that are in the cache. Each other method changes one thing.
 * {@link #oneBoard} clicks as many copies of one board, so the processor learns its branches. {@link #evictedBoards} first
 * pushes the boards out of the caches. Boards differ in their openings, so compare the times for each revealed cell.
 */
@OperationsPerInvocation(Causes.CLICKS)
public class Causes extends Settings {
    /** So many boards of the usual side fit in a core's own cache. */
    public static final int CLICKS = 64;

    /** A board of this side has few enough branches to be learnt. */
    public static final String SIDE = "30";

    @Param({"bfs-deque", "scanline", "bitboard"})
    public String strategy;

    @Param("scattered")
    public String shape;

    @Param(SIDE)
    public String size;

    /** The boards of the method that is run. */
    public static class Boards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(Causes benchmark, BenchmarkParams params) {
            List<Workload> boards =
                    Workloads.largestOpenings(benchmark.shape, Size.parse(benchmark.size), benchmark.seed);
            hold(work(
                    methodOf(params), Contenders.revealing(benchmark.strategy), boards, params.getOpsPerInvocation()));
        }
    }

    @Benchmark
    public void manyBoards(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void oneBoard(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void evictedBoards(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    /** The work of the benchmark method with this name. */
    public static Work work(String method, Contender contender, List<Workload> boards, int batch) {
        return switch (method) {
            case "oneBoard" -> LargeClick.work(contender, Collections.nCopies(boards.size(), typical(boards)), batch);
            case "evictedBoards" -> new Evicting(LargeClick.work(contender, boards, batch));
            default -> LargeClick.work(contender, boards, batch);
        };
    }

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

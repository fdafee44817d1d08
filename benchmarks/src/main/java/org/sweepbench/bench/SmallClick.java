package org.sweepbench.bench;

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
 * What does a click cost to start, in real play?
 *
 * <p>Such a click takes far under a microsecond, so a timed call makes thousands. They all differ, because the branch
 * predictor would learn one board by heart.
 */
@OperationsPerInvocation(SmallClick.CLICKS)
public class SmallClick extends Settings {
    public static final int CLICKS = 8192;

    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    /** Different Expert boards, each clicked in its largest opening. */
    public static class ExpertBoards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(SmallClick benchmark, BenchmarkParams params) {
            hold(onExpertBoards(
                    Contenders.revealing(benchmark.strategy), benchmark.seed, params.getOpsPerInvocation()));
        }
    }

    /** One large {@code expert} board. It is prepared, since checking its rows would cost far more than a click. */
    public static class LargeBoard extends FreshBoards {
        @Param(Workloads.LARGE_SIDE)
        public String size;

        @Setup(Level.Trial)
        public void load(SmallClick benchmark, BenchmarkParams params) {
            hold(onLargeBoard(
                    Contenders.revealing(benchmark.strategy),
                    Size.parse(size),
                    benchmark.seed,
                    params.getOpsPerInvocation()));
        }
    }

    @Benchmark
    public void expertBoards(ExpertBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void largeBoard(LargeBoard board, Revealed revealed) {
        revealed.perCell += board.work.run();
    }

    public static Work onExpertBoards(Contender contender, long seed, int clicks) {
        return new Pool(Pool.Action.CLICK, contender, Workloads.expertGames(CLICKS, seed), clicks);
    }

    public static Work onLargeBoard(Contender contender, Size size, long seed, int clicks) {
        List<Workload> boards = Workloads.someOpenings("expert", size, seed, clicks);
        return new Pool(Pool.Action.CLICK_PREPARED, contender, boards, boards.size());
    }
}

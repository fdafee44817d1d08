package org.sweepbench.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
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
    static final int CLICKS = 8192;

    @Param({"bfs-deque", "adaptive"})
    public String strategy;

    /** Different Expert boards, each clicked in its largest opening. */
    public static class ExpertBoards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(SmallClick benchmark, BenchmarkParams params) {
            pool = new Pool(
                            Contenders.revealing(benchmark.strategy),
                            Workloads.expertGames(CLICKS, benchmark.seed),
                            CLICKS,
                            params.getOpsPerInvocation())
                    .settled();
        }
    }

    /** One large {@code expert} board. It is prepared, since checking its rows would cost far more than a click. */
    public static class LargeBoard extends FreshBoards {
        @Param("4096")
        public String size;

        @Setup(Level.Trial)
        public void load(SmallClick benchmark, BenchmarkParams params) {
            List<Workload> boards =
                    Workloads.someOpenings("expert", Size.parse(size), benchmark.seed, params.getOpsPerInvocation());
            pool = new Pool(Contenders.revealing(benchmark.strategy), boards, boards.size(), boards.size());
            pool.prepare();
            pool.settled();
        }
    }

    @Benchmark
    public void expertBoards(ExpertBoards boards, Revealed revealed) {
        revealed.perCell += boards.pool.clickOneShot();
    }

    @Benchmark
    public void largeBoard(LargeBoard board, Revealed revealed) {
        revealed.perCell += board.pool.clickPrepared();
    }
}

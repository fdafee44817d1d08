package org.sweepbench.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.experiment.BfsReusingCells;
import org.sweepbench.bench.experiment.BfsWithoutHooks;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;

/**
 * Does it cost a BFS anything to make an object for every cell?
 *
 * <p>It races a copy of itself that uses its objects again. A queue of {@code int}s would not tell, since that changes the
 * container too.
 */
public class AllocationCost extends Settings {
    @Param({"open", "scattered"})
    public String shape;

    @Param("250")
    public String size;

    /** The same boards for either fill. */
    public static class Boards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(AllocationCost benchmark, BenchmarkParams params) {
            List<Workload> boards =
                    Workloads.largestOpenings(benchmark.shape, Size.parse(benchmark.size), benchmark.seed);
            hold(LargeClick.work(bfs(methodOf(params)), boards, params.getOpsPerInvocation()));
        }
    }

    @Benchmark
    public void newCells(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void reusedCells(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    /** The fill of the benchmark method with this name. */
    public static Contender bfs(String method) {
        return Contenders.of(method.equals("newCells") ? new BfsWithoutHooks() : new BfsReusingCells());
    }
}

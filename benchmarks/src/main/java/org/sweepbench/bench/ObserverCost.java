package org.sweepbench.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.experiment.BfsWithoutHooks;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;

/**
 * Do the observer's hooks cost anything while it is idle?
 *
 * <p>{@code bfs-deque} calls two hooks for every cell, and races a copy of itself that calls none. The boards fit in the
 * cache, so that no wait for memory can hide a hook.
 */
public class ObserverCost extends Settings {
    @Param({"open", "scattered"})
    public String shape;

    @Param("250")
    public String size;

    /** The same boards for either fill. */
    public static class Boards extends FreshBoards {
        @Setup(Level.Trial)
        public void load(ObserverCost benchmark, BenchmarkParams params) {
            List<Workload> boards =
                    Workloads.largestOpenings(benchmark.shape, Size.parse(benchmark.size), benchmark.seed);
            hold(LargeClick.work(bfs(methodOf(params)), boards, params.getOpsPerInvocation()));
        }
    }

    @Benchmark
    public void withHooks(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void withoutHooks(Boards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    /** The fill of the benchmark method with this name. */
    public static Contender bfs(String method) {
        return method.equals("withHooks")
                ? Contenders.named(Contenders.REFERENCE)
                : Contenders.of(new BfsWithoutHooks());
    }
}

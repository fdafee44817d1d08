package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.experiment.BfsWithoutHooks;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Occasion;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Trial;

/**
 * Do the observer's hooks cost anything while it is idle?
 *
 * <p>{@code bfs-deque} calls two hooks for every cell, and races a copy of itself that calls none. The boards fit in the
 * cache, so that no wait for memory can hide a hook.
 */
public class ObserverCost extends JmhDefaults {
    @Param({"open", "scattered"})
    public String shape;

    @Param("250")
    public String size;

    @Benchmark
    public void withHooks(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void withoutHooks(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    static final BenchmarkDescriptor DESCRIPTOR = new BenchmarkDescriptor.Experiment(
            ObserverCost.class,
            "The cost of the playground's hooks",
            Occasion.FULL,
            new Variant("withHooks", "BFS calls empty hooks, which let the playground watch it", Trial::clicks),
            new Variant(
                    "withoutHooks",
                    "the playground's empty hooks taken out",
                    trial -> trial.clicksBy(Contenders.of(new BfsWithoutHooks()))));
}

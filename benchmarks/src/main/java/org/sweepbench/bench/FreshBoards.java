package org.sweepbench.bench;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.Heap;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/** Loads the work of whichever benchmark JMH runs. It has unrevealed boards ready before each timed call, and checks them after it. */
@State(Scope.Thread)
public class FreshBoards {
    @SuppressWarnings("NullAway.Init") // JMH loads it before the first call
    Work work;

    @Setup(Level.Trial)
    public void load(BenchmarkParams params) {
        BenchmarkDescriptor descriptor = Benchmarks.of(params.getBenchmark())
                .orElseThrow(() -> new IllegalStateException(params.getBenchmark() + " has no line in Benchmarks"));
        UnaryOperator<String> param = name -> Objects.requireNonNullElse(
                params.getParam(name), descriptor.defaults(name).get(0));
        String strategy = param.apply("strategy");
        String shape = param.apply("shape");
        Size size = Size.parse(param.apply("size"));
        long seed = Long.parseLong(params.getParam("seed"));
        Trial trial = new Trial(
                strategy,
                () -> Contenders.named(strategy),
                shape,
                size,
                seed,
                params.getOpsPerInvocation(),
                () -> Workloads.largestOpenings(shape, size, seed));
        work = descriptor.work(params.getBenchmark().replaceFirst(".*\\.", ""), trial);
        Heap.tenure();
    }

    @Setup(Level.Invocation)
    public void restore() {
        work.restore();
    }

    @TearDown(Level.Invocation)
    public void check() {
        work.check();
    }
}

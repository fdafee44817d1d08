package org.sweepbench.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.workload.Size;

/** The list of benchmarks. A new one is one more line here. */
public final class Benchmarks {
    public static final List<BenchmarkDescriptor> ALL = List.of(
            LargeClick.DESCRIPTOR,
            PeakMemory.DESCRIPTOR,
            SmallClick.DESCRIPTOR,
            FirstClick.DESCRIPTOR,
            EveryOpening.DESCRIPTOR,
            FallingWalls.DESCRIPTOR,
            Causes.DESCRIPTOR,
            AllocationCost.DESCRIPTOR,
            ObserverCost.DESCRIPTOR,
            HugeBoard.DESCRIPTOR);

    /** What comes before a class's name in JMH's name for a benchmark. */
    public static final String PACKAGE = Benchmarks.class.getPackageName() + ".";

    private static final Map<String, BenchmarkDescriptor> BY_METHOD = new HashMap<>();

    static {
        ALL.forEach(descriptor -> descriptor
                .variants()
                .forEach(variant -> BY_METHOD.put(descriptor.name() + "." + variant.method(), descriptor)));
    }

    private Benchmarks() {}

    /** The descriptor of a method, which is named as in {@code LargeClick.click}, with or without its package. */
    public static Optional<BenchmarkDescriptor> of(String method) {
        return Optional.ofNullable(
                BY_METHOD.get(method.startsWith(PACKAGE) ? method.substring(PACKAGE.length()) : method));
    }

    /** The trial that JMH is about to run. */
    static Trial trial(BenchmarkDescriptor descriptor, BenchmarkParams params) {
        UnaryOperator<String> param = name -> Objects.requireNonNullElse(
                params.getParam(name), descriptor.defaults(name).get(0));
        return new Trial(
                params.getBenchmark().replaceFirst(".*\\.", ""),
                () -> Contenders.named(param.apply("strategy")),
                param.apply("shape"),
                Size.parse(param.apply("size")),
                Long.parseLong(params.getParam("seed")),
                params.getOpsPerInvocation());
    }
}

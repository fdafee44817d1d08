package org.sweepbench.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sweepbench.bench.harness.BenchmarkDescriptor;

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
}

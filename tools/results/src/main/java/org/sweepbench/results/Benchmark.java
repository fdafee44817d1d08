package org.sweepbench.results;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.sweepbench.bench.Benchmarks;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.platform.message.Text;

/**
 * One of the JMH benchmarks' methods. This is no enum, because results may hold one that this build does not have.
 *
 * @param name its class and method, such as {@code LargeClick.click}
 */
public record Benchmark(String name) implements Serializable {
    public static final Benchmark LARGE_CLICK = new Benchmark("LargeClick.click");
    public static final Benchmark PEAK_MEMORY = new Benchmark("PeakMemory.click");
    public static final Benchmark EXPERT_BOARDS = new Benchmark("SmallClick.expertBoards");
    public static final Benchmark LARGE_BOARD = new Benchmark("SmallClick.largeBoard");
    public static final Benchmark SET_UP = new Benchmark("EveryOpening.setUp");
    public static final Benchmark EVERY_CLICK = new Benchmark("EveryOpening.clicks");

    public static Benchmark ofJmhName(String jmhName) {
        if (!jmhName.startsWith(Benchmarks.PACKAGE)) {
            throw new IllegalArgumentException(
                    "holds " + Text.quote(jmhName) + ", which is not a Sweepbench benchmark");
        }
        return new Benchmark(jmhName.substring(Benchmarks.PACKAGE.length()));
    }

    /** Every method of a class, in its own order. */
    public static List<Benchmark> allOf(BenchmarkDescriptor descriptor) {
        return descriptor.variants().stream()
                .map(variant -> new Benchmark(descriptor.name() + "." + variant.method()))
                .toList();
    }

    /** Nothing if this build does not have its class. */
    public Optional<BenchmarkDescriptor> descriptor() {
        return Benchmarks.of(name);
    }

    public boolean isSingleShot() {
        return descriptor().filter(BenchmarkDescriptor::isSingleShot).isPresent();
    }

    public boolean isExperiment() {
        return descriptor().filter(BenchmarkDescriptor::isExperiment).isPresent();
    }

    /** What its descriptor says of it, or else its name. */
    public String caption() {
        return variant().map(BenchmarkDescriptor.Variant::caption).orElse("one operation of " + name);
    }

    /** The name for what it times, if that is none of the contenders. */
    Optional<String> ownContender() {
        return variant().map(BenchmarkDescriptor.Variant::ownContender);
    }

    private Optional<BenchmarkDescriptor.Variant> variant() {
        return descriptor().stream()
                .flatMap(descriptor -> descriptor.variants().stream())
                .filter(variant -> variant.method().equals(method()))
                .findAny();
    }

    public String className() {
        return name.replaceFirst("\\.[^.]*$", "");
    }

    public String method() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public String jmhName() {
        return Benchmarks.PACKAGE + name;
    }

    /** The case that JMH's parameters stand for. What this benchmark fixes, and takes as no parameter, is filled in. */
    public Case caseOf(Map<String, String> params) {
        BinaryOperator<String> param = (key, unknown) -> params.getOrDefault(
                key,
                descriptor().map(descriptor -> descriptor.defaults(key).get(0)).orElse(unknown));
        return new Task(
                        this,
                        param.apply("shape", "expert"),
                        Size.parse(param.apply("size", Workloads.EXPERT_GAME.toString())),
                        params.getOrDefault("jvm", Task.OWN_JVM))
                .timing(param.apply("strategy", "unnamed"));
    }
}

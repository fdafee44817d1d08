package org.sweepbench.bench.harness;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * All that the JMH jar, {@code compare} and a report know about one benchmark class. Each class has one, and lists it in
 * {@code Benchmarks}. What the class's JMH annotations say already is read from them.
 */
public class BenchmarkDescriptor {
    /** The shortest run of {@code compare} that races a benchmark on its defaults. */
    public enum Occasion {
        CLASSICS,
        FULL,
        /** None: the plan has races of its own for it, or leaves it out. */
        NONE
    }

    /**
     * A {@code @Benchmark} method.
     *
     * @param caption what one operation is; in an experiment, what it changes from the first method
     * @param work makes the boards, and gives what is timed on them
     * @param ownContender the name for what it times, if that is not the contender that it is given
     */
    public record Variant(
            String method,
            String caption,
            Function<Trial, Work> work,
            @Nullable String ownContender) {
        public Variant(String method, String caption, Function<Trial, Work> work) {
            this(method, caption, work, null);
        }
    }

    /** Describes a benchmark whose methods are compared with each other, and not its contenders. */
    public static class Experiment extends BenchmarkDescriptor {
        public Experiment(Class<?> type, String title, Occasion occasion, Variant... variants) {
            super(type, title, occasion, variants);
        }
    }

    private final Class<?> type;
    private final String title;
    private final Occasion occasion;
    private final List<Variant> variants;

    public BenchmarkDescriptor(Class<?> type, String title, Occasion occasion, Variant... variants) {
        this.type = type;
        this.title = title;
        this.occasion = occasion;
        this.variants = List.of(variants);
    }

    /** The work of one of its methods. */
    public final Work work(String method, Trial trial) {
        return variants.stream()
                .filter(variant -> variant.method.equals(method))
                .findAny()
                .orElseThrow()
                .work
                .apply(trial);
    }

    /**
     * The operations in a timed call. Unless the class fixes their number, it takes boards of so many cells for reading the
     * clock not to matter.
     */
    public final int batch(Size size, int cellsForACall) {
        OperationsPerInvocation fixed = type.getAnnotation(OperationsPerInvocation.class);
        if (fixed != null) {
            return fixed.value();
        }
        return takesBoards() ? size.boardsFor(cellsForACall) : 1;
    }

    /** Whether its calls go through many boards of a shape, which {@code compare} then makes once for all its forks. */
    public final boolean takesBoards() {
        return takes("shape") && !isSingleShot();
    }

    /** How many cells of {@code int[][]} would take as much memory as its boards. */
    public long cellsHeld(Size size) {
        return Math.max(size.cells(), Workloads.CELLS_PER_CALL);
    }

    public final boolean isExperiment() {
        return this instanceof Experiment;
    }

    public final Occasion occasion() {
        return occasion;
    }

    /** Adds what the JMH jar must tell JMH beyond the class's annotations. Flags for the fork go into the list. */
    public void configure(ChainedOptionsBuilder options, List<String> flags, Size size) {}

    /** The value of {@code strategy}, {@code shape} or {@code size}, if the class has no such parameter. */
    protected String fixed(String parameter) {
        return switch (parameter) {
            case "strategy" -> Objects.requireNonNullElse(variants.get(0).ownContender, Contenders.REFERENCE);
            case "shape" -> "open";
            default -> Workloads.USUAL_SIDE;
        };
    }

    /** The values that a parameter has unless the user gives others. */
    public final List<String> defaults(String parameter) {
        return annotationOf(parameter).map(param -> List.of(param.value())).orElseGet(() -> List.of(fixed(parameter)));
    }

    public final boolean takes(String parameter) {
        return annotationOf(parameter).isPresent();
    }

    private Optional<Param> annotationOf(String parameter) {
        return Stream.of(type.getFields())
                .filter(field -> field.getName().equals(parameter))
                .map(field -> field.getAnnotation(Param.class))
                .findAny();
    }

    /** Whether it times one call in a fresh JVM, with no warm-up. */
    public final boolean isSingleShot() {
        return List.of(type.getAnnotation(BenchmarkMode.class).value()).contains(Mode.SingleShotTime);
    }

    public final String name() {
        return type.getSimpleName();
    }

    /** The heading of its section in a report. */
    public final String title() {
        return title;
    }

    public final List<Variant> variants() {
        return variants;
    }
}

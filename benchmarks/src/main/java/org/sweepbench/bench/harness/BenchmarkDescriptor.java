package org.sweepbench.bench.harness;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/**
 * All that the JMH jar, {@code compare} and a report know about one benchmark class. Each class has one, and lists it in
 * {@code Benchmarks}. The defaults here suit a benchmark that clicks a batch of boards, and compares contenders.
 */
public abstract class BenchmarkDescriptor {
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
     * @param ownContender the name for what it times, if that is none of the contenders
     */
    public record Variant(
            String method, String caption, @Nullable String ownContender) {
        public Variant(String method, String caption) {
            this(method, caption, null);
        }
    }

    private final Class<?> type;
    private final String title;
    private final List<Variant> variants;

    protected BenchmarkDescriptor(Class<?> type, String title, Variant... variants) {
        this.type = type;
        this.title = title;
        this.variants = List.of(variants);
    }

    /** Makes the boards, and gives what is timed on them. */
    public abstract Work work(Trial trial);

    /** The operations in a timed call, where it takes boards of so many cells for reading the clock not to matter. */
    public int batch(Size size, int cellsForACall) {
        return size.boardsFor(cellsForACall);
    }

    /** Whether its work asks for {@link Trial#boards}, which {@code compare} then makes once for all its forks. */
    public boolean takesBoards() {
        return true;
    }

    /** How many cells of {@code int[][]} would take as much memory as its boards. */
    public long cellsHeld(Size size) {
        return Math.max(size.cells(), Workloads.CELLS_PER_CALL);
    }

    /** Whether its methods are compared with each other, and not its contenders. */
    public boolean isExperiment() {
        return false;
    }

    public Occasion occasion() {
        return Occasion.FULL;
    }

    /** Adds what the JMH jar must tell JMH beyond the class's annotations. Flags for the fork go into the list. */
    public void configure(ChainedOptionsBuilder options, List<String> flags, Size size) {}

    /** The value of {@code strategy}, {@code shape} or {@code size}, if the class has no such parameter. */
    protected String fixed(String parameter) {
        return switch (parameter) {
            case "strategy" -> Contenders.REFERENCE;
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

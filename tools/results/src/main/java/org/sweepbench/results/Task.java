package org.sweepbench.results;

import java.io.Serializable;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Shape;

/**
 * One benchmark on one shape and size, in one JVM: the work on which contenders are compared.
 *
 * @param jvm {@link #OWN_JVM}, or the name of one that {@code --jvm} added
 */
public record Task(Benchmark benchmark, String shape, Size size, String jvm) implements Serializable {
    /** Stands for the JVM and flags of the run itself. */
    public static final String OWN_JVM = "";

    /** The shape that stands for a user's one board. The boards of a collection go by their files' names. */
    public static final String USER_BOARD = "board";

    private static final Pattern DENSITY = Pattern.compile("density-(\\d+(\\.\\d+)?)");

    public Task(Benchmark benchmark, String shape, Size size) {
        this(benchmark, shape, size, OWN_JVM);
    }

    public Task on(String otherJvm) {
        return new Task(benchmark, shape, size, otherJvm);
    }

    /** What the tasks on the same boards have in common, whatever their benchmark or JVM. */
    public List<Object> board() {
        return List.of(shape, size);
    }

    public boolean isOnOwnJvm() {
        return jvm.equals(OWN_JVM);
    }

    public Case by(String contender) {
        return new Case(this, contender);
    }

    /** The same, unless the benchmark times something of its own, which then takes the contender's place. */
    public Case timing(String contender) {
        return by(benchmark.ownContender().orElse(contender));
    }

    public boolean is(Benchmark other) {
        return benchmark.equals(other);
    }

    public Task with(Benchmark other) {
        return new Task(other, shape, size, jvm);
    }

    /** Whether its board came from a user's file. */
    public boolean isOnUserBoard() {
        return !isGenerated(shape);
    }

    /** Whether a name is that of a shape whose boards are generated. */
    public static boolean isGenerated(String shape) {
        return Shape.names().contains(shape) || DENSITY.matcher(shape).matches();
    }

    /** Whether a branch predictor could learn it by heart, which only a user's small board allows. */
    public boolean isLearnable() {
        return isOnUserBoard() && size.cells() < Workloads.DISTINCT_CELLS;
    }

    /** Whether it is the usual benchmark, a large click, on the run's own JVM. */
    public boolean isPlainClick() {
        return is(Benchmark.LARGE_CLICK) && isOnOwnJvm();
    }

    /** Whether it can be one point of a sweep over size. */
    public boolean isPlainSquare() {
        return isPlainClick() && density().isEmpty() && size.rows() == size.cols();
    }

    /** The percent of mines, if the shape is one of the {@code density-P} family. */
    public OptionalDouble density() {
        Matcher match = DENSITY.matcher(shape);
        return match.matches() ? OptionalDouble.of(Double.parseDouble(match.group(1))) : OptionalDouble.empty();
    }

    /** Such as "open 2048x2048". The benchmark is named unless it is the usual one. */
    @Override
    public String toString() {
        return shape + " " + size.rows() + "x" + size.cols()
                + (is(Benchmark.LARGE_CLICK) ? "" : " (" + benchmark.name() + ")")
                + (isOnOwnJvm() ? "" : " under " + jvm);
    }
}

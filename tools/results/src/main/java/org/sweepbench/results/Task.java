package org.sweepbench.results;

import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;

/** One benchmark on one shape and size: the work on which contenders are compared. */
public record Task(Benchmark benchmark, String shape, Size size) {
    /** The shape that stands for the user's own board. */
    public static final String USER_BOARD = "board";

    private static final Pattern DENSITY = Pattern.compile("density-(\\d+(\\.\\d+)?)");

    public Case by(String contender) {
        return new Case(this, contender);
    }

    public boolean is(Benchmark other) {
        return benchmark.equals(other);
    }

    public Task with(Benchmark other) {
        return new Task(other, shape, size);
    }

    /** Whether a branch predictor could learn it by heart, which only a user's one small board allows. */
    public boolean isLearnable() {
        return shape.equals(USER_BOARD) && size.cells() < Workloads.DISTINCT_CELLS;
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
                + (is(Benchmark.LARGE_CLICK) ? "" : " (" + benchmark.name() + ")");
    }
}

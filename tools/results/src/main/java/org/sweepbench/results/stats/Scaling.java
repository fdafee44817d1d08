package org.sweepbench.results.stats;

import java.util.OptionalDouble;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;

/** How a large click's time grows with its board. */
public final class Scaling {
    private Scaling() {}

    /** Whether a task can be one point of a sweep over size. */
    public static boolean applies(Task task) {
        return task.is(Benchmark.LARGE_CLICK)
                && task.isOnOwnJvm()
                && task.density().isEmpty()
                && task.size().rows() == task.size().cols();
    }

    /** The fitted slope of log time on log cells, over the sizes at which a case's contender ran on its shape. */
    public static OptionalDouble exponent(Results results, Case of) {
        SimpleRegression fit = new SimpleRegression();
        for (Measurement measured : results.measurements()) {
            Case other = measured.of();
            if (applies(other.task())
                    && other.contender().equals(of.contender())
                    && other.shape().equals(of.shape())) {
                fit.addData(StrictMath.log((double) other.size().cells()), StrictMath.log(measured.nanos()));
            }
        }
        return applies(of.task()) && fit.getN() > 1 ? OptionalDouble.of(fit.getSlope()) : OptionalDouble.empty();
    }
}

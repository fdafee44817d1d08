package org.sweepbench.results.stats;

import java.util.Optional;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;

/** How a large click's time grows with its board. */
public final class Scaling {
    private Scaling() {}

    /** The fitted slope of log time on log cells, over the sizes at which a case's contender ran on its shape. */
    public static Optional<Double> exponent(Results results, Case of) {
        SimpleRegression fit = new SimpleRegression();
        for (Measurement measured : results.measurements()) {
            Case other = measured.of();
            if (other.task().isPlainSquare()
                    && other.contender().equals(of.contender())
                    && other.shape().equals(of.shape())) {
                fit.addData(StrictMath.log((double) other.size().cells()), StrictMath.log(measured.nanos()));
            }
        }
        return of.task().isPlainSquare() && fit.getN() > 1 ? Optional.of(fit.getSlope()) : Optional.empty();
    }
}

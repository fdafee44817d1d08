package org.sweepbench.results.stats;

import java.util.List;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What many estimates together say about the noise of each (Smyth's moderated t, 2004).
 *
 * <p>A few rounds tell little about one case's variance, so a strict test on it could miss even a doubled time. But the
 * cases of a run are noisy in much the same way. Each variance is therefore pulled towards the typical one. The more
 * alike the cases' variances are, the stronger the pull, and the more degrees of freedom it adds.
 *
 * @param weight the degrees of freedom that the typical variance counts for
 */
record SharedNoise(double typicalVariance, double weight) {
    private static final int LEAST_ESTIMATES = 10;
    // Timings have outliers, so the typical variance is never trusted beyond this.
    private static final double MOST_WEIGHT = 8;

    static SharedNoise of(List<Estimate> estimates) {
        List<Estimate> noisy =
                estimates.stream().filter(estimate -> estimate.welchSum() > 0).toList();
        if (noisy.size() < LEAST_ESTIMATES) {
            return new SharedNoise(0, 0);
        }
        double[] logVariances = noisy.stream()
                .mapToDouble(one -> StrictMath.log(one.variance()) - bias(one.degreesOfFreedom()))
                .toArray();
        double byChance = noisy.stream()
                .mapToDouble(one -> scatter(one.degreesOfFreedom()))
                .average()
                .orElseThrow();
        double real = StatUtils.variance(logVariances) - byChance;
        double weight = real <= scatter(MOST_WEIGHT)
                ? MOST_WEIGHT
                : new BrentSolver().solve(1000, guess -> scatter(guess) - real, 1e-3, MOST_WEIGHT);
        return new SharedNoise(StrictMath.exp(StatUtils.mean(logVariances) + bias(weight)), weight);
    }

    Estimate moderate(Estimate estimate) {
        if (weight == 0 || estimate.welchSum() == 0) {
            return estimate;
        }
        double freedom = estimate.degreesOfFreedom() + weight;
        double variance = (estimate.degreesOfFreedom() * estimate.variance() + weight * typicalVariance) / freedom;
        return new Estimate(estimate.log(), variance, variance * variance / freedom);
    }

    /** The mean error of the logarithm of a sample's variance. */
    private static double bias(double degreesOfFreedom) {
        return Gamma.digamma(degreesOfFreedom / 2) - StrictMath.log(degreesOfFreedom / 2);
    }

    /** The variance of that logarithm. */
    private static double scatter(double degreesOfFreedom) {
        return Gamma.trigamma(degreesOfFreedom / 2);
    }
}

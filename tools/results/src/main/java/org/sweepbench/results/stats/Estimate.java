package org.sweepbench.results.stats;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.sweepbench.results.Measurement;

/**
 * A positive quantity and how well it is known, kept as a logarithm so that ratios and geometric means are sums.
 *
 * <p>A sample is one fork, or one round of forks, and never an iteration. The iterations of a fork share one JVM's luck in
 * compilation and memory layout, so pooling them, as JMH's own error does, flatters a result.
 *
 * @param variance of the logarithm; NaN if any part had a single sample
 * @param welchSum each part's variance squared over its degrees of freedom, for the Welch-Satterthwaite equation
 */
public record Estimate(double log, double variance, double welchSum) {
    private static final double SIGNIFICANCE = 0.05;
    private static final double WIDEST_TIE = 2;

    /** The geometric mean of some samples, with Student's interval on their logarithms. */
    public static Estimate of(double... samples) {
        double[] logs = Arrays.stream(samples).map(StrictMath::log).toArray();
        double variance = logs.length < 2 ? Double.NaN : StatUtils.variance(logs) / logs.length;
        return new Estimate(StatUtils.mean(logs), variance, variance * variance / (logs.length - 1));
    }

    public static Estimate of(Measurement measurement) {
        return of(measurement.forkMeans());
    }

    public static Estimate geometricMean(List<Estimate> parts) {
        double count = parts.size();
        return new Estimate(
                parts.stream().mapToDouble(Estimate::log).sum() / count,
                parts.stream().mapToDouble(Estimate::variance).sum() / (count * count),
                parts.stream().mapToDouble(Estimate::welchSum).sum() / (count * count * count * count));
    }

    /** The ratio to another estimate, which must come from other samples. */
    public Estimate over(Estimate other) {
        return new Estimate(log - other.log, variance + other.variance, welchSum + other.welchSum);
    }

    public Estimate times(double factor) {
        return new Estimate(log + StrictMath.log(factor), variance, welchSum);
    }

    public double value() {
        return StrictMath.exp(log);
    }

    public boolean hasInterval() {
        return !Double.isNaN(variance);
    }

    public double low() {
        return low(SIGNIFICANCE);
    }

    public double high() {
        return high(SIGNIFICANCE);
    }

    /** How far the 95% interval reaches above the value, as a share of it. It reaches a little less far below. */
    public double precision() {
        return high() / value() - 1;
    }

    /** Whether, as a ratio, its 95% interval leaves out 1. */
    public boolean differsFromOne() {
        return low() > 1 || high() < 1;
    }

    /** Whether, as a ratio, it cannot be told from 1, and is near enough to call it so. */
    public boolean isTie() {
        return hasInterval() && !differsFromOne() && !isUnclear();
    }

    /** Whether, as a ratio, it is far from 1 and yet too noisy to be told from it. */
    public boolean isUnclear() {
        return hasInterval() && !differsFromOne() && Math.abs(log) > StrictMath.log(WIDEST_TIE);
    }

    /** The lower end of the interval that misses the true value with this probability. */
    double low(double significance) {
        return StrictMath.exp(log - margin(significance));
    }

    double high(double significance) {
        return StrictMath.exp(log + margin(significance));
    }

    double degreesOfFreedom() {
        return variance * variance / welchSum;
    }

    private double margin(double significance) {
        if (!hasInterval() || welchSum == 0) {
            return Math.sqrt(variance);
        }
        return new TDistribution(null, degreesOfFreedom()).inverseCumulativeProbability(1 - significance / 2)
                * Math.sqrt(variance);
    }
}

package org.sweepbench.results.stats;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.sweepbench.results.Measurement;

/**
 * A positive quantity and how well it is known, kept as a logarithm so that ratios and geometric means are sums.
 *
 * <p>The uncertainty comes from fork means alone. Iterations within a fork share one JVM's luck in compilation and
 * memory layout, so pooling them, as JMH's own error does, flatters a result.
 *
 * @param variance of the logarithm; NaN if any part had a single fork
 * @param welchSum each part's variance squared over its degrees of freedom, for the Welch-Satterthwaite equation
 */
public record Estimate(double log, double variance, double welchSum) {
    private static final double SIGNIFICANCE = 0.05;
    private static final double NOISY_SPREAD = 0.15;
    private static final double WIDEST_TIE = 2;

    public static Estimate of(Measurement measurement) {
        return of(measurement.forkMeans());
    }

    /** The time for each cell. */
    public static Estimate perCell(Measurement measurement) {
        return of(measurement)
                .over(new Estimate(StrictMath.log(measurement.cells().orElse(1)), 0, 0));
    }

    /** Half the width of a time's 95% interval, as a share of it. With one fork, only its iterations can tell. */
    public static OptionalDouble error(Measurement measurement) {
        return DoubleStream.of(of(samples(measurement)).margin())
                .filter(Double::isFinite)
                .findAny();
    }

    /** Whether the samples' standard deviation is over 15% of their mean. */
    public static boolean isNoisy(Measurement measurement) {
        double[] samples = samples(measurement);
        return Math.sqrt(StatUtils.variance(samples)) > NOISY_SPREAD * StatUtils.mean(samples);
    }

    public static Estimate geometricMean(List<Estimate> parts) {
        double count = parts.size();
        return new Estimate(
                parts.stream().mapToDouble(Estimate::log).sum() / count,
                parts.stream().mapToDouble(Estimate::variance).sum() / (count * count),
                parts.stream().mapToDouble(Estimate::welchSum).sum() / (count * count * count * count));
    }

    public Estimate over(Estimate other) {
        return new Estimate(log - other.log, variance + other.variance, welchSum + other.welchSum);
    }

    public double value() {
        return StrictMath.exp(log);
    }

    public boolean hasInterval() {
        return !Double.isNaN(variance);
    }

    public double low() {
        return StrictMath.exp(log - margin());
    }

    public double high() {
        return StrictMath.exp(log + margin());
    }

    /** Whether, as a ratio, it cannot be told from 1, and is near enough to call it so. */
    public boolean isTie() {
        return holdsOne() && !isUnclear();
    }

    /** Whether, as a ratio, it is far from 1 and yet too noisy to be told from it. */
    public boolean isUnclear() {
        return holdsOne() && Math.abs(log) > StrictMath.log(WIDEST_TIE);
    }

    /** Whether, as a ratio, it is above 1 by more than chance explains when so many ratios are tried (Bonferroni). */
    boolean isSignificantlyAboveOne(int tried) {
        return log > margin(SIGNIFICANCE / tried);
    }

    private boolean holdsOne() {
        return low() <= 1 && high() >= 1;
    }

    private double margin() {
        return margin(SIGNIFICANCE);
    }

    private double margin(double significance) {
        if (!hasInterval() || welchSum == 0) {
            return Math.sqrt(variance);
        }
        return new TDistribution(null, variance * variance / welchSum)
                        .inverseCumulativeProbability(1 - significance / 2)
                * Math.sqrt(variance);
    }

    private static Estimate of(double[] samples) {
        double mean = StatUtils.mean(samples);
        double variance =
                samples.length < 2 ? Double.NaN : StatUtils.variance(samples) / samples.length / (mean * mean);
        return new Estimate(StrictMath.log(mean), variance, variance * variance / (samples.length - 1));
    }

    private static double[] samples(Measurement measurement) {
        return measurement.forks().size() > 1
                ? measurement.forkMeans()
                : measurement.forks().get(0).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray();
    }
}

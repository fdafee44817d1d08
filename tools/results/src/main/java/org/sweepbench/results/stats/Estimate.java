package org.sweepbench.results.stats;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.sweepbench.results.Measurement;

/**
 * A positive quantity and how well it is known, kept as a logarithm so that ratios and geometric means are sums.
 *
 * <p>A sample is one fork, or one round of forks, and never a turn. The turns of a fork share one JVM's luck in
 * compilation and memory layout, so pooling them, as JMH's own error does, flatters a result. The boards of a fork share
 * that luck too. So figures from the same rounds are combined round by round, and only figures from different rounds count
 * as independent, by the Welch-Satterthwaite equation.
 */
public final class Estimate {
    private static final double SIGNIFICANCE = 0.05;

    // Student's quantile is found by a slow search, and a report asks for the same few many thousands of times.
    private static final Map<List<Double>, Double> QUANTILES = new ConcurrentHashMap<>();

    // The logarithm is the sum of these samples' means. Each key stands for the rounds or forks that they came from.
    private final Map<Object, double[]> logSamples;
    private final double log;
    private final double variance; // of the logarithm; NaN if any part has a single sample
    private final double degreesOfFreedom;

    private Estimate(Map<Object, double[]> logSamples) {
        this.logSamples = logSamples;
        double sum = 0;
        double variances = 0;
        double welchSum = 0;
        for (double[] logs : logSamples.values()) {
            double own = logs.length < 2 ? Double.NaN : StatUtils.variance(logs) / logs.length;
            sum += StatUtils.mean(logs);
            variances += own;
            welchSum += own * own / (logs.length - 1);
        }
        log = sum;
        variance = variances;
        degreesOfFreedom = variances * variances / welchSum;
    }

    /** The geometric mean of some samples, with Student's interval on their logarithms. */
    public static Estimate of(double... samples) {
        return from(new Object(), samples);
    }

    /** The same for one sample from each of some rounds. */
    static Estimate ofRounds(SortedMap<String, Double> byRound) {
        return from(
                List.copyOf(byRound.keySet()),
                byRound.values().stream().mapToDouble(Double::doubleValue).toArray());
    }

    static Estimate of(Measurement measured) {
        return measured.byRound().size() == measured.forks().size()
                ? ofRounds(new TreeMap<>(measured.byRound()))
                : from(List.of(measured.of(), measured.forks()), measured.forkMeans());
    }

    public static Estimate geometricMean(List<Estimate> parts) {
        Map<Object, double[]> sum = new LinkedHashMap<>();
        parts.forEach(part -> part.addTo(sum, 1.0 / parts.size()));
        return new Estimate(sum);
    }

    public Estimate over(Estimate other) {
        Map<Object, double[]> sum = new LinkedHashMap<>(logSamples);
        other.addTo(sum, -1);
        return new Estimate(sum);
    }

    public Estimate times(double factor) {
        return over(of(1 / factor, 1 / factor));
    }

    public double value() {
        return StrictMath.exp(log);
    }

    public boolean hasInterval() {
        return !Double.isNaN(variance);
    }

    /** Whether its interval reaches past half or double the value, so that its ends tell a reader nothing. */
    public boolean isVague() {
        return precision() > 1;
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

    double variance() {
        return variance;
    }

    /** Infinite if every sample is the same. */
    double degreesOfFreedom() {
        return Double.isNaN(degreesOfFreedom) ? Double.POSITIVE_INFINITY : degreesOfFreedom;
    }

    /** The lower end of the interval that misses the true value with this probability. */
    double low(double significance) {
        return StrictMath.exp(log - margin(significance, variance, degreesOfFreedom));
    }

    double high(double significance) {
        return StrictMath.exp(log + margin(significance, variance, degreesOfFreedom));
    }

    private static Estimate from(Object source, double[] samples) {
        return new Estimate(
                Map.of(source, Arrays.stream(samples).map(StrictMath::log).toArray()));
    }

    private void addTo(Map<Object, double[]> sum, double weight) {
        logSamples.forEach((source, logs) -> sum.merge(source, MathArrays.scale(weight, logs), MathArrays::ebeAdd));
    }

    static double margin(double significance, double variance, double degreesOfFreedom) {
        if (!Double.isFinite(degreesOfFreedom)) {
            return Math.sqrt(variance);
        }
        double quantile = QUANTILES.computeIfAbsent(
                List.of(significance, degreesOfFreedom),
                absent -> new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability(1 - significance / 2));
        return quantile * Math.sqrt(variance);
    }
}

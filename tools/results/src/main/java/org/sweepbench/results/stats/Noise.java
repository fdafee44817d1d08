package org.sweepbench.results.stats;

import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;
import org.sweepbench.results.Measurement;

/** How much one case's time varied. With one fork, only its iterations can tell. */
public final class Noise {
    private static final double NOISY_SPREAD = 0.15;

    private Noise() {}

    /** Half the width of the 95% interval of the mean time, as a share of it. */
    public static Optional<Double> error(Measurement measurement) {
        double[] samples = samples(measurement);
        double variance = spread(samples) * spread(samples) / samples.length;
        return samples.length < 2 ? Optional.empty() : Optional.of(Estimate.margin(0.05, variance, samples.length - 1));
    }

    /** Whether the standard deviation is over 15% of the mean. */
    public static boolean isHigh(Measurement measurement) {
        return spread(samples(measurement)) > NOISY_SPREAD;
    }

    private static double spread(double[] samples) {
        return Math.sqrt(StatUtils.variance(samples)) / StatUtils.mean(samples);
    }

    private static double[] samples(Measurement measurement) {
        List<List<Double>> forks = measurement.forks();
        return forks.size() > 1
                ? measurement.forkMeans()
                : forks.get(0).stream().mapToDouble(Double::doubleValue).toArray();
    }
}

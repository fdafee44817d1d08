package org.sweepbench.results.stats;

import java.util.OptionalDouble;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.sweepbench.results.Measurement;

/** How much one case's time varied. With one fork, only its iterations can tell. */
public final class Noise {
    private static final double NOISY_SPREAD = 0.15;

    private Noise() {}

    /** Half the width of the 95% interval of the mean time, as a share of it. */
    public static OptionalDouble error(Measurement measurement) {
        double[] samples = samples(measurement);
        return samples.length < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(new TDistribution(null, samples.length - 1).inverseCumulativeProbability(0.975)
                        * spread(samples)
                        / Math.sqrt(samples.length));
    }

    /** Whether the standard deviation is over 15% of the mean. */
    public static boolean isHigh(Measurement measurement) {
        return spread(samples(measurement)) > NOISY_SPREAD;
    }

    private static double spread(double[] samples) {
        return Math.sqrt(StatUtils.variance(samples)) / StatUtils.mean(samples);
    }

    private static double[] samples(Measurement measurement) {
        return measurement.forks().size() > 1
                ? measurement.forkMeans()
                : measurement.forks().get(0).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray();
    }
}

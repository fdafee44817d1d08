package org.sweepbench.results.stats;

import java.util.List;
import org.sweepbench.results.stats.Lead.Standing;

/**
 * Decides whether one contender is ahead of another, level with it, or neither. Every such word in a report comes from here.
 *
 * <p>Among many identical contenders some pair will differ by chance, so the 5% risk of a false lead is shared out among all
 * the comparisons. A few rounds can also agree by luck, so no pair is taken to be steadier than the pairs are on average.
 * Last, the same code on the same board can differ by several percent for reasons that no interval covers, such as what else its
 * JVM has run. So a gap of under 10% is never a lead.
 *
 * @param variance the mean over all pairs, of the logarithm of their ratio
 * @param degreesOfFreedom how well that is known
 */
public record Judge(double variance, double degreesOfFreedom, int comparisons) {
    public static final double LEVEL_WITHIN = 1.1;

    private static final double FALSE_LEADS = 0.05;

    /** For one ratio that has no rivals. */
    public static Lead alone(Estimate speed) {
        return among(List.of(speed), 2, 1).judge(speed);
    }

    /**
     * For so many contenders, with the ratio of each pair, who are compared on so many occasions. The pairs are taken to tell
     * only as much of the variance as would pairs that share no contender.
     */
    static Judge among(List<Estimate> pairs, int contenders, int occasions) {
        List<Estimate> known = pairs.stream().filter(Estimate::hasInterval).toList();
        return new Judge(
                known.stream().mapToDouble(Estimate::variance).average().orElse(0),
                known.stream().mapToDouble(Estimate::degreesOfFreedom).min().orElse(1) * Math.max(1, contenders / 2),
                Math.max(1, pairs.size()) * occasions);
    }

    Lead judge(Estimate speed) {
        if (!speed.hasInterval()) {
            return new Lead(speed, Standing.UNCLEAR);
        }
        double gap = Math.abs(StrictMath.log(speed.value()));
        if (gap > StrictMath.log(LEVEL_WITHIN) && gap > byChance(speed)) {
            return new Lead(speed, speed.value() > 1 ? Standing.AHEAD : Standing.BEHIND);
        }
        return new Lead(
                speed,
                speed.high() <= LEVEL_WITHIN && speed.low() >= 1 / LEVEL_WITHIN ? Standing.LEVEL : Standing.UNCLEAR);
    }

    /** How far the logarithm of the ratio could be from 0 if the two were the same. */
    private double byChance(Estimate speed) {
        return Estimate.margin(FALSE_LEADS / comparisons, Math.max(variance, speed.variance()), degreesOfFreedom);
    }
}

package org.sweepbench.results.stats;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * B's time over A's in the rounds of a duel so far, and what that is enough to say.
 *
 * <p>A 95% interval that is looked at after every round leaves out 1 by chance far more often than one time in twenty. So
 * a duel ends on the interval's width, and ends on a difference only when a much stricter interval shows it too.
 *
 * @param precision the width that is wanted, as a share: 0.03 for ±3%
 * @param limit the ratio that B must stay below, if the duel is a gate
 */
public record DuelScore(List<Double> ratios, double precision, OptionalDouble limit) {
    /** Fewer rounds than this can agree closely by luck. */
    private static final int LEAST_ROUNDS = 8;

    private static final double STRICT_SIGNIFICANCE = 0.002;

    /** What B is, against A. */
    public enum Finding {
        FASTER,
        SLOWER,
        SAME,
        UNCLEAR
    }

    /** Where the interval lies against the limit. */
    public enum Gate {
        BELOW,
        ABOVE,
        ACROSS
    }

    public DuelScore plus(double ratio) {
        return new DuelScore(Stream.concat(ratios.stream(), Stream.of(ratio)).toList(), precision, limit);
    }

    public Estimate ratio() {
        return Estimate.of(ratios.stream().mapToDouble(Double::doubleValue).toArray());
    }

    public Finding verdict() {
        Estimate ratio = ratio();
        if (ratio.low() >= 1 - precision && ratio.high() <= 1 + precision) {
            return Finding.SAME;
        }
        return ratio.low() > 1 ? Finding.SLOWER : ratio.high() < 1 ? Finding.FASTER : Finding.UNCLEAR;
    }

    /** With no limit, every interval is below it. */
    public Gate gate() {
        if (limit.isEmpty() || ratio().high() < limit.getAsDouble()) {
            return Gate.BELOW;
        }
        return ratio().low() > limit.getAsDouble() ? Gate.ABOVE : Gate.ACROSS;
    }

    /** Whether more rounds are not needed. */
    public boolean isSettled() {
        return ratios.size() >= LEAST_ROUNDS
                && ratio().precision() <= precision
                && (verdict() == Finding.SAME || isSurelyNot(1))
                && limit.stream().allMatch(this::isSurelyNot);
    }

    private boolean isSurelyNot(double value) {
        return ratio().low(STRICT_SIGNIFICANCE) > value || ratio().high(STRICT_SIGNIFICANCE) < value;
    }
}

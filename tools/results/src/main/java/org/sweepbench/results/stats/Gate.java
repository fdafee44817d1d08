package org.sweepbench.results.stats;

/**
 * Decides which of many changes are regressions.
 *
 * <p>Among hundreds of unchanged cases, some look slower by chance. So the 5% risk of a false alarm is shared out among
 * all the tests that are made (Bonferroni's correction).
 *
 * @param thresholdPercent the slowdown that is tolerated
 */
public record Gate(double thresholdPercent, int tests) {
    private static final double FALSE_ALARMS = 0.05;

    /** What a change amounts to. */
    public enum Verdict {
        REGRESSION,
        /** No regression is shown, but the interval reaches past the threshold. */
        CANNOT_TELL,
        WITHIN_THRESHOLD,
        NO_CHANGE,
        FASTER
    }

    /** One case has regressed if it is past the threshold, and surely slower. */
    Verdict onCase(Estimate change) {
        if (isPastThreshold(change.value()) && change.low(FALSE_ALARMS / tests) > 1) {
            return Verdict.REGRESSION;
        }
        if (isPastThreshold(change.high())) {
            return Verdict.CANNOT_TELL;
        }
        return change.low() > 1 ? Verdict.WITHIN_THRESHOLD : change.high() < 1 ? Verdict.FASTER : Verdict.NO_CHANGE;
    }

    /**
     * A contender's mean over many cases is known so closely that even the small ways in which drift treats contenders
     * differently would show. So it has regressed only if it is surely past the threshold.
     */
    boolean meanHasRegressed(Estimate change) {
        return isPastThreshold(change.low(FALSE_ALARMS / tests));
    }

    public boolean isPastThreshold(double ratio) {
        return ratio > 1 + thresholdPercent / 100;
    }
}

package org.sweepbench.results.stats;

/**
 * Judges one change in time, of a case or of a contender's mean. It calls nothing a regression, and passes nothing, that
 * the rounds do not show.
 *
 * @param thresholdPercent the slowdown that is tolerated
 */
public record Gate(double thresholdPercent) {
    /** No single case passes while it could be this many times slower. */
    public static final double DOUBLING = 2;

    private static final double FALSE_ALARMS = 0.05;
    // Only the upper end matters for a pass, and that of a 90% interval is right 95 times in 100.
    private static final double BOTH_ENDS_OF_A_BOUND = 0.1;

    /** What a change amounts to. */
    public enum Ruling {
        REGRESSION("REGRESSION"),
        /** A case of the baseline was tried again, and failed. */
        FAILS("FAILS"),
        MISSING("MISSING"),
        /** The runs measured a case with different options of JMH. */
        OTHER_MODE("OTHER MODE"),
        /** It can be neither passed nor failed. */
        CANNOT_TELL("cannot tell"),
        /** The baseline lacks the case. */
        NOT_JUDGED("not judged"),
        /** Only of one case: it may be past the threshold, but has not doubled. Its contender's mean decides. */
        NOT_DOUBLED("not doubled"),
        WITHIN_THRESHOLD("slower, within the threshold"),
        NO_CHANGE("no change"),
        FASTER("faster");

        public final String words;

        Ruling(String words) {
            this.words = words;
        }

        Ruling doubted() {
            return this == REGRESSION ? CANNOT_TELL : this;
        }
    }

    /** The most that the change can be, with 95% confidence. */
    public static double atMost(Estimate change) {
        return change.high(BOTH_ENDS_OF_A_BOUND);
    }

    /** Among many unchanged figures some look slower by chance, so the risk of a false alarm is shared out among them. */
    Ruling onMean(Estimate change, int amongSoMany) {
        if (isPastThreshold(change.low(FALSE_ALARMS / amongSoMany))) {
            return Ruling.REGRESSION;
        }
        if (!change.hasInterval() || isPastThreshold(atMost(change))) {
            return Ruling.CANNOT_TELL;
        }
        return change.low() > 1 ? Ruling.WITHIN_THRESHOLD : change.high() < 1 ? Ruling.FASTER : Ruling.NO_CHANGE;
    }

    Ruling onCase(Estimate change, int amongSoMany) {
        Ruling verdict = onMean(change, amongSoMany);
        return verdict == Ruling.CANNOT_TELL ? onDoubling(change) : verdict;
    }

    static Ruling onDoubling(Estimate change) {
        return atMost(change) < DOUBLING ? Ruling.NOT_DOUBLED : Ruling.CANNOT_TELL;
    }

    boolean isPastThreshold(double ratio) {
        return ratio > 1 + thresholdPercent / 100;
    }
}

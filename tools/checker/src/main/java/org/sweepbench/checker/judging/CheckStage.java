package org.sweepbench.checker.judging;

import java.util.Locale;

/** The steps of a check as a student sees them. Each is worth the same share of the score. */
public enum CheckStage {
    COMPILES,
    EXAMPLES,
    SMALL_BOARDS,
    LARGE_BOARDS,
    SCALES;

    /** How a stage went. Only a pass earns marks. */
    public enum Result {
        PASS,
        FAIL,
        /** No board was wrong, but not all of them were done. */
        UNFINISHED,
        SKIPPED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

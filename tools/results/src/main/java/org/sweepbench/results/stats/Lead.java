package org.sweepbench.results.stats;

/**
 * One contender's speed against another's, and what a report may say of it.
 *
 * @param speed how many times as fast the first is
 */
public record Lead(Estimate speed, Standing standing) {
    /** How the first stands to the second. */
    public enum Standing {
        /** Over 10% faster, and by more than chance allows. */
        AHEAD,
        BEHIND,
        /** Shown to be within 10% of each other. */
        LEVEL,
        UNCLEAR
    }

    public boolean is(Standing some) {
        return standing == some;
    }
}

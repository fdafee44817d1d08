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

    /** Whether its own interval shows a gap of over 10%, which the {@link Judge} still puts down to the noise of the whole race. */
    public boolean isUnconfirmed() {
        return is(Standing.UNCLEAR)
                && !speed.isVague()
                && (speed.low() > Judge.LEVEL_WITHIN || speed.high() < 1 / Judge.LEVEL_WITHIN);
    }

    public boolean is(Standing some) {
        return standing == some;
    }
}

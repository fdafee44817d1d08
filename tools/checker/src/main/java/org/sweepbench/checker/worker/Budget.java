package org.sweepbench.checker.worker;

import java.time.Duration;

/**
 * How much a check spends on one solution. The times are of the solution's own {@link CallReply#work work}.
 *
 * @param mostSmallClicks that the stage of small boards makes, that a diagnosis does, and that are timed for a cost
 * @param mostCells of the largest board that the solution is given
 */
public record Budget(Duration forACall, Duration forAStage, int mostSmallClicks, int mostCells) {
    /** What every command uses: all the boards. */
    public static final Budget FULL =
            new Budget(Duration.ofSeconds(3), Duration.ofSeconds(10), Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** For the calls that explain a failure, several of which may run away. */
    public Duration forARetry() {
        return forACall.dividedBy(3);
    }
}

package org.sweepbench.runner;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How many rounds a comparison makes: always the least, and then up to the most, as long as they fit in its time. */
record Allowance(int leastRounds, int mostRounds, Duration time) {
    static Allowance of(Plan.Scope scope, @Nullable Integer forks) {
        if (forks != null) {
            return exactly(forks);
        }
        return switch (scope) {
            case QUICK -> new Allowance(2, 8, Duration.ofSeconds(290));
            case FULL -> new Allowance(3, 10, Duration.ofMinutes(110));
            case HUGE -> exactly(3);
        };
    }

    private static Allowance exactly(int rounds) {
        return new Allowance(rounds, rounds, Duration.ZERO);
    }
}

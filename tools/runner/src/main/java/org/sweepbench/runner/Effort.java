package org.sweepbench.runner;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.sweepbench.results.Case;

/**
 * How each fork is measured. A turn is one JMH iteration, which lasts until the call that is under way has ended.
 *
 * @param timeout how long a fork's own work may take in all, or null to let its board's size decide
 */
record Effort(
        int warmups,
        int warmupMillis,
        int turns,
        int turnMillis,
        long seed,
        @Nullable Duration timeout) {
    /** Set by the tests of real runs, which need every step of a run and no good timing. */
    private static final int LONGEST_MILLIS = Integer.getInteger("sweepbench.longestTurn", Integer.MAX_VALUE);

    private static final long CELLS_OF_A_LARGE_BOARD = 1 << 23;

    Effort {
        warmupMillis = Math.min(warmupMillis, LONGEST_MILLIS);
        turnMillis = Math.min(turnMillis, LONGEST_MILLIS);
    }

    static Effort of(Plan.Scope scope, long seed, @Nullable Duration timeout) {
        return switch (scope) {
            // A third round on every shape narrows a quick run's means far more than longer rounds would.
            case QUICK -> new Effort(3, 300, 4, 30, seed, timeout);
            case FULL -> new Effort(4, 400, 8, 60, seed, timeout);
            case HUGE -> new Effort(2, 1000, 3, 1000, seed, timeout);
        };
    }

    static Effort ofDuel() {
        return new Effort(3, 300, 16, 30, 1, null);
    }

    /** The JIT compiles a method after so many calls, and a large board gives it few clicks in the usual time. */
    int warmupMillis(Case of) {
        return Math.min(of.size().cells() < CELLS_OF_A_LARGE_BOARD ? warmupMillis : 2 * warmupMillis, LONGEST_MILLIS);
    }

    /** By default, some ten times what the slowest of our own contenders needs. */
    Duration deadline(Case of) {
        return timeout != null
                ? timeout
                : Duration.ofSeconds(Math.min(60 + of.size().cells() / 100_000, 3600));
    }
}

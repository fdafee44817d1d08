package org.sweepbench.runner;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.results.Case;

/**
 * How each case is measured.
 *
 * @param millis the length of one iteration; 0 leaves the iterations as the benchmark's class sets them
 */
record Effort(int forks, int warmups, int iterations, int millis, long seed, List<String> jvmArgs) {
    static Effort of(Plan.Scope scope, @Nullable Integer forks, long seed, List<String> jvmArgs) {
        int count = forks != null ? forks : scope == Plan.Scope.QUICK ? 1 : 3;
        return switch (scope) {
            case QUICK -> new Effort(count, 3, 3, 300, seed, jvmArgs);
            case FULL -> new Effort(count, 4, 4, 500, seed, jvmArgs);
            case HUGE -> new Effort(count, 0, 0, 0, seed, jvmArgs);
        };
    }

    /** Some ten times what the slowest of our own contenders needs. */
    Duration deadline(Case of) {
        return Duration.ofSeconds(forks * Math.min(60 + of.size().cells() / 100_000, 3600));
    }
}

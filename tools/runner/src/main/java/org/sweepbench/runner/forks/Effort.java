package org.sweepbench.runner.forks;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.results.Task;

/**
 * How long a round is measured. A turn is one JMH iteration, which lasts until the call that is under way has ended. A pass
 * is one turn for every fork on every board.
 *
 * @param timeout how long a fork may work on one case, or null to let its board's size decide
 */
public record Effort(@Nullable Duration timeout) {
    public static final int TURN_MILLIS = 8;

    // The faster half of fewer passes would be little more than the best of them.
    private static final int LEAST_PASSES = 4;
    private static final int USUAL_PASSES = 5;
    private static final int LEAST_TURNS_IN_A_FORK = 12;
    private static final Duration LONG_ROUND = Duration.ofSeconds(15);

    /** Starting a fork costs the same however few boards it has, so fewer boards get more passes, and slow ones fewer. */
    static boolean isEnough(int passes, int boards, Duration soFar) {
        boolean usual = passes >= USUAL_PASSES && passes * Math.max(boards, 1) >= LEAST_TURNS_IN_A_FORK;
        return passes >= LEAST_PASSES && (usual || soFar.compareTo(LONG_ROUND) > 0);
    }

    /** For some work on each of these tasks. */
    public Duration deadline(List<Task> tasks) {
        return tasks.stream().map(this::deadline).reduce(Duration.ZERO, Duration::plus);
    }

    /** By default, some ten times what the slowest of our own contenders needs. */
    public Duration deadline(Task task) {
        return timeout != null
                ? timeout
                : Duration.ofSeconds(Math.min(60 + task.size().cells() / 100_000, 3600));
    }
}

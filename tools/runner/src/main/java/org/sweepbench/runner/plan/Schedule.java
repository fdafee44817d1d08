package org.sweepbench.runner.plan;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.runner.plan.Choices.Scope;

/**
 * How many rounds a comparison makes: always the least, and then up to the most, as long as they fit in its time. Groups
 * go by their index, and rounds are numbered from 1.
 */
public final class Schedule {
    private static final int LEAST_ROUNDS = 3;
    // Three minutes, less the time to start and to write the report.
    private static final Duration QUICK = Duration.ofSeconds(175);
    private static final Duration CLASSICS = Duration.ofMinutes(10);
    private static final Duration FULL = Duration.ofMinutes(74);
    private static final double SECONDS_PER_CASE_AT_A_GUESS = 0.3;

    private final int leastRounds;
    private final int mostRounds;
    private final Instant finishBy;
    private final List<Group> groups;
    private final Map<Integer, Double> expectedSeconds = new HashMap<>();

    /** With a number of forks, it is exactly so many rounds. A resumed run has {@code started} as long ago as it has run in all. */
    public Schedule(Scope scope, @Nullable Integer forks, List<Group> groups, Instant started) {
        leastRounds = forks != null ? forks : LEAST_ROUNDS;
        mostRounds = forks != null ? forks : scope == Scope.HUGE ? LEAST_ROUNDS : 20;
        finishBy = started.plus(
                switch (scope) {
                    case FULL -> FULL;
                    case CLASSICS -> CLASSICS;
                    default -> QUICK;
                });
        this.groups = groups;
    }

    public int mostRounds() {
        return mostRounds;
    }

    public void finished(int group, Instant started) {
        // A round is expected to take as long as the last, or nearly as long as an earlier and slower one.
        expectedSeconds.merge(
                group, secondsBetween(started, Instant.now()), (earlier, last) -> Math.max(last, (earlier + last) / 2));
    }

    public boolean hasTimeFor(int group, int round) {
        return round <= leastRounds || secondsOf(group) < secondsBetween(Instant.now(), finishBy);
    }

    /** A guess, when this round of this group is about to start. */
    public double secondsLeft(int group, int round) {
        IntToDoubleFunction until = last -> (last - round) * secondsFrom(0) + secondsFrom(group);
        return Math.min(
                until.applyAsDouble(mostRounds),
                Math.max(until.applyAsDouble(leastRounds), secondsBetween(Instant.now(), finishBy)));
    }

    private double secondsFrom(int group) {
        return IntStream.range(group, groups.size())
                .mapToDouble(this::secondsOf)
                .sum();
    }

    private double secondsOf(int group) {
        return expectedSeconds.getOrDefault(
                group, SECONDS_PER_CASE_AT_A_GUESS * groups.get(group).cases().size());
    }

    private static double secondsBetween(Instant from, Instant to) {
        return Duration.between(from, to).toMillis() / 1e3;
    }
}

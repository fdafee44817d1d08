package org.sweepbench.runner.forks;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.harness.RecursionStack;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Task;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.turns.Assignment;

/**
 * A fork to start: its assignment, and the JVM and time that it gets.
 *
 * @param timeout how long it may work on one case, or null to let the board's size decide
 * @param control whether this is a second fork for the contender, which only shows how far two of the same differ. It
 *     warms up on all the tasks, as its twin does, and is measured on the first
 */
public record Job(Assignment assignment, Jvm jvm, @Nullable Duration timeout, boolean control) {
    public static Job of(Assignment assignment, Jvm jvm, @Nullable Duration timeout) {
        String contender = assignment.contender();
        int own = Runtime.version().feature();
        BadInputException.require(
                assignment.entrant() == null || jvm.facts().jdk() >= own,
                contender + ": was compiled by JDK " + own + ", so it cannot run on JDK "
                        + jvm.facts().jdk() + "; run sweepbench itself on the older JDK, and name the newer one");
        return new Job(
                assignment,
                Classic.needsADeepStack(contender) ? jvm.with(RecursionStack.DEEPEST) : jvm,
                timeout,
                false);
    }

    /** What a user's solution needs is not known, so its heap keeps the usual limit. */
    public Job withHeapOfAtMost(long bytes) {
        return assignment.entrant() == null ? new Job(assignment, jvm.withHeapOfAtMost(bytes), timeout, control) : this;
    }

    public Job asControl() {
        return new Job(assignment, jvm, timeout, true);
    }

    /** By default, some ten times what the slowest of our own contenders needs. */
    public Duration deadline(Task task) {
        return timeout != null
                ? timeout
                : Duration.ofSeconds(Math.min(60 + task.size().cells() / 100_000, 3600));
    }

    /** For some work on each of its tasks. */
    public Duration deadline() {
        return assignment.tasks().stream().map(this::deadline).reduce(Duration.ZERO, Duration::plus);
    }

    /** Whether its fork makes one call, and is not warmed up. It then has a single task. */
    boolean isSingleShot() {
        return assignment.tasks().get(0).benchmark().isSingleShot();
    }
}

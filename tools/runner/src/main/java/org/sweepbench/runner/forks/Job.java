package org.sweepbench.runner.forks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.harness.RecursionStack;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Task;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.plan.Entrant;

/**
 * What one fork of a round measures.
 *
 * @param entrant the user's solution, if that is the contender
 * @param control whether this is a second fork for the contender, which only shows how far two of the same differ. It
 *     warms up on all the tasks, as its twin does, and is measured on the first
 */
public record Job(
        String contender,
        List<Task> tasks,
        Jvm jvm,
        @Nullable Entrant entrant,
        boolean control) {
    public static Job of(String contender, List<Task> tasks, Jvm jvm, List<Entrant> entrants) {
        Entrant entrant = Entrant.named(contender, entrants).orElse(null);
        int own = Runtime.version().feature();
        BadInputException.require(
                entrant == null || jvm.facts().jdk() >= own,
                contender + ": was compiled by JDK " + own + ", so it cannot run on JDK "
                        + jvm.facts().jdk() + "; run sweepbench itself on the older JDK, and name the newer one");
        return new Job(
                contender,
                tasks,
                Classic.needsADeepStack(contender) ? jvm.with(RecursionStack.DEEPEST) : jvm,
                entrant,
                false);
    }

    public Job withHeapOfAtMost(long bytes) {
        return new Job(contender, tasks, jvm.withHeapOfAtMost(bytes), entrant, control);
    }

    public Job asControl() {
        return new Job(contender, tasks, jvm, entrant, true);
    }

    /** Whether its fork makes one call, and is not warmed up. It then has a single task. */
    boolean isSingleShot() {
        return tasks.get(0).benchmark().isSingleShot();
    }

    List<Task> measuredTasks() {
        return control ? tasks.subList(0, 1) : tasks;
    }
}

package org.sweepbench.runner.turns;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.results.Task;
import org.sweepbench.runner.plan.Entrant;

/** Makes a contender, and its work on a task, in the JVM that will do that work. */
public final class Loading {
    private Loading() {}

    /** The user's solution, loaded anew, or else the contender of that name. */
    public static Contender contender(String name, @Nullable Entrant entrant) {
        return entrant == null ? Contenders.named(name) : Uncheck.get(() -> new SolutionContender(entrant));
    }

    /** Makes a contender when it is first asked for, since a benchmark that times something of its own never asks. */
    public static Supplier<Contender> once(Supplier<Contender> maker) {
        Map<Object, Contender> made = new HashMap<>();
        return () -> made.computeIfAbsent(maker, unused -> maker.get());
    }

    public static Work work(Supplier<Contender> raced, Order turn, BoardFiles files) {
        Task task = turn.task();
        return task.benchmark()
                .descriptor()
                .orElseThrow()
                .work(
                        task.benchmark().method(),
                        new Trial(
                                "",
                                raced,
                                task.shape(),
                                task.size(),
                                files.seed(),
                                turn.batch(),
                                () -> Uncheck.get(() -> files.load(task))));
    }
}

package org.sweepbench.runner.turns;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.results.Task;
import org.sweepbench.runner.plan.Entrant;

/**
 * All that a child JVM needs to do one contender's work, whether it is a timed fork or a probe.
 *
 * @param entrant the user's solution, if that is the contender
 * @param batches its tasks in order, each with the operations in one timed call
 */
public record Assignment(String contender, @Nullable Entrant entrant, Map<Task, Integer> batches, BoardFiles boards)
        implements Serializable {
    public List<Task> tasks() {
        return List.copyOf(batches.keySet());
    }

    public Order turn(Task task) {
        return new Order(Order.Kind.TURN, tasks().indexOf(task), batchOf(task));
    }

    /** The user's solution, loaded anew, or else the contender of that name. */
    public Contender newContender() {
        return entrant == null ? Contenders.named(contender) : Uncheck.get(() -> new SolutionContender(entrant));
    }

    /**
     * The work on each task, by its index. Each is loaded when it is first asked for, and so is the one contender that they share,
     * since a benchmark that times something of its own never asks.
     */
    public IntFunction<Work> works() {
        Map<String, Contender> made = new HashMap<>();
        Supplier<Contender> shared = () -> made.computeIfAbsent(contender, name -> newContender());
        Map<Integer, Work> loaded = new HashMap<>();
        return index -> loaded.computeIfAbsent(index, unused -> work(tasks().get(index), shared));
    }

    private Work work(Task task, Supplier<Contender> raced) {
        Trial trial = new Trial(
                contender,
                raced,
                task.shape(),
                task.size(),
                boards.seed(),
                batchOf(task),
                () -> Uncheck.get(() -> boards.load(task)));
        return task.benchmark().descriptor().orElseThrow().work(task.benchmark().method(), trial);
    }

    private int batchOf(Task task) {
        return Objects.requireNonNull(batches.get(task));
    }
}

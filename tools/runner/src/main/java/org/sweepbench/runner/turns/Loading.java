package org.sweepbench.runner.turns;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.AllocationCost;
import org.sweepbench.bench.Causes;
import org.sweepbench.bench.EveryOpening;
import org.sweepbench.bench.FallingWalls;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.LargeClick;
import org.sweepbench.bench.ObserverCost;
import org.sweepbench.bench.SmallClick;
import org.sweepbench.bench.Work;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.runner.plan.Entrant;

/** Makes a contender, and its work on a task, in the JVM that will do that work. */
public final class Loading {
    private Loading() {}

    /** The user's solution, loaded anew, or else the contender of that name. */
    public static Contender contender(String name, @Nullable Entrant entrant) throws IOException {
        return entrant == null ? Contenders.named(name) : new SolutionContender(entrant);
    }

    public static Work work(Contender raced, Order turn, BoardFiles files) throws IOException {
        Task task = turn.task();
        int batch = turn.batch();
        long seed = files.seed();
        String method = task.benchmark().method();
        return switch (task.benchmark().className()) {
            case "SmallClick" ->
                task.is(Benchmark.EXPERT_BOARDS)
                        ? SmallClick.onExpertBoards(raced, seed, batch)
                        : SmallClick.onLargeBoard(raced, task.size(), seed, batch);
            case "HugeBoard" ->
                task.is(Benchmark.HUGE_GENERATE)
                        ? HugeBoard.generating(task.size(), seed)
                        : new HugeBoard.Revealing(task.size(), seed);
            case "EveryOpening" ->
                task.is(Benchmark.SET_UP)
                        ? EveryOpening.preparing(raced, files.load(task), batch)
                        : EveryOpening.clicking(raced, Workloads.everyOpening(task.shape(), task.size(), seed), batch);
            case "FallingWalls" -> FallingWalls.work(method, task.size(), seed);
            case "Causes" -> Causes.work(method, raced, files.load(task), batch);
            case "ObserverCost" -> LargeClick.work(ObserverCost.bfs(method), files.load(task), batch);
            case "AllocationCost" -> LargeClick.work(AllocationCost.bfs(method), files.load(task), batch);
            default -> LargeClick.work(raced, files.load(task), batch);
        };
    }
}

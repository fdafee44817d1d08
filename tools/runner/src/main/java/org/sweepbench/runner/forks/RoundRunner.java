package org.sweepbench.runner.forks;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.sweepbench.results.ForkResult;
import org.sweepbench.results.Task;
import org.sweepbench.results.Turn;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.SameCore;

/**
 * Runs a round: a fresh JVM for each job, and then short turns in which one is measured while the others wait.
 *
 * <p>A shared machine's speed changes by tens of percent within seconds. JVMs that run one after another meet different
 * machines, and JVMs that alternate every few milliseconds meet the same one.
 */
public record RoundRunner(RunBoards boards, Effort effort, Interruption interruption) {
    /** One fork's turns on one task. */
    private record Series(Lane lane, Task task, List<Turn> turns) {
        Outcome outcome() {
            Job job = lane.job();
            return new Outcome.Measured(
                    task.by(job.contender()), new ForkResult(turns, lane.isSteady()), job.control());
        }
    }

    /** Each case's outcome, or none if the round was interrupted. Rounds are numbered from 1. */
    public List<Outcome> run(List<Job> jobs, int round) throws IOException {
        List<Task> tasks =
                jobs.stream().flatMap(job -> job.tasks().stream()).distinct().toList();
        for (Task task : tasks) {
            boards.save(task);
        }
        Random random = new Random(round);
        List<Lane> lanes =
                jobs.stream().map(job -> new Lane(job, boards, effort)).toList();
        // The tuned fills come last, and take longest to compile. Starting them first keeps every core busy.
        List<Lane> lastFirst = new ArrayList<>(lanes);
        Collections.reverse(lastFirst);
        try {
            while (!interruption.happened()) {
                onAllCores(lastFirst, lane -> lane.getReady(interruption));
                List<Series> all = tasks.stream()
                        .flatMap(task -> lanes.stream()
                                .filter(lane -> lane.measures(task))
                                .map(lane -> new Series(lane, task, new ArrayList<>())))
                        .toList();
                if (!interruption.happened() && takeTurns(byBoard(all), new SameCore(round), random)) {
                    return outcomes(lanes, all);
                }
            }
            return List.of();
        } finally {
            onAllCores(lanes, Lane::close);
        }
    }

    /** Returns false if a fork ended on the way. In each pass, the boards and the forks come in a new order. */
    private boolean takeTurns(Collection<List<Series>> byBoard, SameCore core, Random random) {
        long start = System.nanoTime();
        for (int passes = 0;
                !Effort.isEnough(passes, byBoard.size(), Duration.ofNanos(System.nanoTime() - start));
                passes++) {
            for (List<Series> onBoard : shuffled(byBoard, random)) {
                for (Series series : shuffled(onBoard, random)) {
                    if (passes > 0 && series.lane().job().isSingleShot()) {
                        continue;
                    }
                    try {
                        series.turns().add(series.lane().turn(series.task(), core));
                    } catch (ForkEndedException e) {
                        series.lane().fail(e, interruption);
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static List<Outcome> outcomes(List<Lane> lanes, List<Series> all) {
        return Stream.concat(
                        all.stream().map(Series::outcome), lanes.stream().flatMap(lane -> lane.failures().stream()))
                .toList();
    }

    /** Ratios are taken on one board and one JVM, so those turns come together. */
    private static Collection<List<Series>> byBoard(List<Series> all) {
        Map<Object, List<Series>> byBoard = all.stream()
                .collect(Collectors.groupingBy(
                        series -> List.of(series.task().board(), series.task().jvm()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byBoard.values();
    }

    /** For what is not measured, so that each core can have a fork. */
    private static void onAllCores(List<Lane> lanes, IOConsumer<Lane> action) {
        ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            CompletableFuture.allOf(lanes.stream()
                            .map(lane -> CompletableFuture.runAsync(
                                    () -> action.asConsumer().accept(lane), cores))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } finally {
            cores.shutdown();
        }
    }

    private static <T> List<T> shuffled(Collection<T> items, Random random) {
        List<T> order = new ArrayList<>(items);
        Collections.shuffle(order, random);
        return order;
    }
}

package org.sweepbench.runner.forks;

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
import org.apache.commons.io.function.IOConsumer;
import org.sweepbench.results.Task;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.SameCore;

/**
 * Runs a round: a fresh JVM for each job, and then short turns in which one is measured while the others wait.
 *
 * <p>A shared machine's speed changes by tens of percent within seconds. JVMs that run one after another meet different
 * machines, and JVMs that alternate every few milliseconds meet the same one.
 *
 * <p>A <em>turn</em> is one JMH iteration, which lasts until the call that is under way has ended. A <em>pass</em> is one turn for
 * every fork on every board.
 */
public record RoundRunner(Interruption interruption) {
    public static final int TURN_MILLIS = 8;

    // The faster half of fewer passes would be little more than the best of them.
    private static final int LEAST_PASSES = 4;
    private static final int USUAL_PASSES = 5;
    private static final int LEAST_TURNS_IN_A_FORK = 12;
    private static final Duration LONG_ROUND = Duration.ofSeconds(15);

    /** One fork's place in a pass. */
    private record Slot(Lane lane, Task task) {}

    /** Each job's outcome, or none if the round was interrupted. Rounds are numbered from 1. */
    public List<Outcome> run(List<Job> jobs, int round) {
        List<Task> tasks = jobs.stream()
                .flatMap(job -> job.assignment().tasks().stream())
                .distinct()
                .toList();
        Random random = new Random(round);
        List<Lane> lanes = jobs.stream().map(Lane::new).toList();
        // The tuned fills come last, and take longest to compile. Starting them first keeps every core busy.
        List<Lane> lastFirst = new ArrayList<>(lanes);
        Collections.reverse(lastFirst);
        try {
            while (!interruption.happened()) {
                onAllCores(lastFirst, lane -> lane.getReady(interruption));
                if (!interruption.happened() && takeTurns(byBoard(tasks, lanes), new SameCore(round), random)) {
                    return lanes.stream().map(Lane::outcome).toList();
                }
            }
            return List.of();
        } finally {
            onAllCores(lanes, Lane::close);
        }
    }

    /** Returns false if a fork ended on the way. In each pass, the boards and the forks come in a new order. */
    private boolean takeTurns(Collection<List<Slot>> byBoard, SameCore core, Random random) {
        long start = System.nanoTime();
        for (int passes = 0; !isEnough(passes, byBoard.size(), System.nanoTime() - start); passes++) {
            for (List<Slot> onBoard : shuffled(byBoard, random)) {
                for (Slot slot : shuffled(onBoard, random)) {
                    try {
                        slot.lane().measure(slot.task(), core);
                    } catch (ForkEndedException e) {
                        slot.lane().fail(e, interruption);
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Starting a fork costs the same however few boards it has, so fewer boards get more passes, and slow ones fewer. */
    private static boolean isEnough(int passes, int boards, long nanosSoFar) {
        boolean usual = passes >= USUAL_PASSES && passes * Math.max(boards, 1) >= LEAST_TURNS_IN_A_FORK;
        return passes >= LEAST_PASSES && (usual || nanosSoFar > LONG_ROUND.toNanos());
    }

    /** Ratios are taken on one board and one JVM, so those turns come together. */
    private static Collection<List<Slot>> byBoard(List<Task> tasks, List<Lane> lanes) {
        Map<Object, List<Slot>> byBoard = new LinkedHashMap<>();
        for (Task task : tasks) {
            for (Lane lane : lanes) {
                if (lane.measures(task)) {
                    byBoard.computeIfAbsent(List.of(task.board(), task.jvm()), first -> new ArrayList<>())
                            .add(new Slot(lane, task));
                }
            }
        }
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

package org.sweepbench.runner.probes;

import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.sweepbench.bench.LargeClick;
import org.sweepbench.bench.Work;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.results.Case;
import org.sweepbench.runner.forks.Boards;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.machine.JvmProbe;
import org.sweepbench.runner.turns.Order;

/**
 * The most memory that one click needs at once, beyond its board.
 *
 * <p>The heap's part is measured. While the click runs, another thread makes full collections, which leave only what is in use,
 * and leave it in the old generation. A large array is put there from the start, so it is seen however briefly it lives.
 * The old generation's peak is then the answer.
 *
 * <p>Java cannot ask how much of a stack is in use. So the stack's part is the recursion's exact depth, times the size of a
 * frame of the textbook recursion once it is compiled. That size comes from how deep it gets in a stack of known size.
 */
public final class PeakMemory {
    private static final List<String> FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-XX:PretenureSizeThreshold=2k",
            "-XX:-UseTLAB", // an array in a thread's own buffer would not be pretenured
            "-XX:-TieredCompilation", // nor, on JDK 17, one that the first compiler's code allocates
            "-XX:MarkSweepAlwaysCompactCount=1", // or a full collection may leave garbage in place
            "-XX:InitialRAMPercentage=25", // so that the old generation has room for all that survives
            "-Xmn64m");

    private static final long STACK_BYTES = 16 << 20;
    private static final long WORTH_A_COLLECTION = 8 << 10;
    private static final long SHORTEST_GAP_NANOS = 50_000;

    /** The click runs on for so much of its time so far between two collections. */
    private static final double GAP_SHARE = 0.05;

    /** @param heapBytes for each task */
    private record Answer(List<Long> heapBytes, double frameBytes) implements Serializable {
        long peak(int task, long depth) {
            return heapBytes.get(task) + Math.round(frameBytes * (double) depth);
        }
    }

    private PeakMemory() {}

    /** The peak of each of a job's cases whose depth of recursion is given. There are none if the child fails. */
    public static Map<Case, Long> of(Job job, Map<Case, Long> depths, Boards boards, Duration limit)
            throws IOException {
        if (depths.isEmpty()) {
            return Map.of();
        }
        String recurses = Boolean.toString(depths.values().stream().anyMatch(depth -> depth > 0));
        Map<Case, Long> peaks = new HashMap<>();
        ProbeRequest.of(job, boards)
                .ask(file -> ChildJvm.command(FLAGS, PeakMemory.class, List.of(file, recurses)), limit, Answer.class)
                .ifPresent(answer -> depths.forEach((of, depth) ->
                        peaks.put(of, answer.peak(job.tasks().indexOf(of.task()), depth))));
        return peaks;
    }

    public static void main(String[] args) {
        ProbeRequest.answer(args, probe -> {
            double frameBytes = Boolean.parseBoolean(args[1]) ? frameBytes() : 0;
            heapPeak(probe, probe.turns().get(0)); // loading classes takes heap too, and is no part of a click
            List<Long> peaks = new ArrayList<>();
            for (Order turn : probe.turns()) {
                peaks.add(heapPeak(probe, turn));
            }
            return new Answer(peaks, frameBytes);
        });
    }

    /** Each click gets a new contender, so that a buffer which a solution keeps in a field counts every time. */
    private static long heapPeak(ProbeRequest probe, Order turn) throws IOException {
        List<Workload> board = List.of(probe.boards().load(turn.task()).get(0));
        long empty = collect();
        Contender contender = probe.newContender();
        contender.load(new int[1][1]);
        long kept = Math.max(0, collect() - empty);
        Work click = LargeClick.work(contender, board, 1);
        click.restore();
        try {
            long peak = peakDuring(click::run);
            click.check();
            return kept + peak;
        } finally {
            Reference.reachabilityFence(board);
        }
    }

    private static long peakDuring(Supplier<Long> click) {
        MemoryPoolMXBean old = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Tenured Gen"))
                .findAny()
                .orElseThrow();
        long before = collect();
        old.resetPeakUsage();
        long used = before;
        long slept = 0;
        CompletableFuture<Long> running = start(click);
        while (!running.isDone()) {
            long start = System.nanoTime();
            LockSupport.parkNanos(Math.max(SHORTEST_GAP_NANOS, (long) (GAP_SHARE * (double) slept)));
            slept += System.nanoTime() - start;
            // A recursion allocates nothing, and its deep stack would make a collection very slow.
            if (used() - used > WORTH_A_COLLECTION) {
                System.gc();
                used = old.getUsage().getUsed(); // not the whole heap's, since the click has already run on
            }
        }
        long peak = old.getPeakUsage().getUsed();
        running.join();
        return Math.max(0, peak - before);
    }

    /** The JIT is first shown whole fills, until it has had time to compile them. */
    private static double frameBytes() {
        return (double) STACK_BYTES
                / (double) start(() -> {
                            for (int fill = 0; fill < 300; fill++) {
                                new DfsRecursive(Observer.IDLE).reveal(new int[100][100], fill % 100, fill % 7);
                            }
                            return JvmProbe.deepestRecursion();
                        })
                        .join();
    }

    private static CompletableFuture<Long> start(Supplier<Long> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(null, task, "click", STACK_BYTES).start());
    }

    private static long collect() {
        System.gc();
        return used();
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}

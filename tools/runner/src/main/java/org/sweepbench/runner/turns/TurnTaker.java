package org.sweepbench.runner.turns;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.sweepbench.bench.harness.Heap;
import org.sweepbench.results.Turn;

/**
 * Makes a JMH fork wait for its turn, and passes on what JMH measured in it. It is a JMH profiler, since those are called
 * around every iteration.
 */
public final class TurnTaker implements InternalProfiler {
    // Long enough to show a busy thread where processor time is counted in steps of 10 or 16 ms.
    private static final int REST_MILLIS = 40;

    private final int port;
    private final @Nullable CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private @Nullable ToolConnection link;
    private Turn latest = new Turn(0, 0, 0, 0, 0, 0, 0);
    private double busyShare;
    private int batch;
    private long collectionsBefore;
    private long pauseMillisBefore;
    private long threadsBefore;
    private long heapBefore;

    public TurnTaker(String port) {
        this.port = Integer.parseInt(port);
    }

    @Override
    public String getDescription() {
        return "Waits for its turn before each iteration";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        try {
            Order turn = obeyUntilTurn();
            TurnBenchmark.order = turn;
            batch = turn.batch() / benchmark.getOpsPerInvocation();
        } catch (IOException | InterruptedException e) {
            ToolConnection.halt();
        }
        collectionsBefore = Heap.collections();
        heapBefore = Runtime.getRuntime().totalMemory();
        pauseMillisBefore = Heap.pauseMillis();
        threadsBefore = threads.getTotalStartedThreadCount();
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        // An iteration that threw has no result, and JMH is about to report it.
        for (Result<?> perCall : result.getRawPrimaryResults()) {
            double nanos = perCall.getScore() / batch;
            double restoring = (double) TurnBenchmark.RESTORING_BYTES.getAndSet(0)
                    / (double) result.getMetadata().getAllOps();
            // A pause in which the heap grows is mostly spent touching new pages. That happens once, so it is a stall.
            latest = new Turn(
                    result.getMetadata().getMeasuredOps() * batch,
                    nanos,
                    nanos / secondary(result, "perCell"),
                    Math.max(0, secondary(result, "gc.alloc.rate.norm") - restoring) / batch,
                    Heap.collections() - collectionsBefore,
                    Runtime.getRuntime().totalMemory() > heapBefore ? 0 : Heap.pauseMillis() - pauseMillisBefore,
                    threads.getTotalStartedThreadCount() - threadsBefore);
        }
        return List.of();
    }

    private Order obeyUntilTurn() throws IOException, InterruptedException {
        // JMH also makes an instance in the tool's own JVM, which must not connect.
        if (link == null) {
            link = new ToolConnection(port);
        }
        while (true) {
            Order order =
                    link.exchange(new ForkReply(latest, jit == null ? 0 : jit.getTotalCompilationTime(), busyShare));
            switch (order.kind()) {
                case TURN -> {
                    return order;
                }
                case TENURE -> Heap.tenure();
                case REST -> busyShare = rest();
                case QUIT -> System.exit(0);
            }
        }
    }

    private static double rest() throws InterruptedException {
        var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long before = system.getProcessCpuTime();
        Thread.sleep(REST_MILLIS);
        return (system.getProcessCpuTime() - before) / (REST_MILLIS * 1e6);
    }

    /** JMH leaves out a figure that is zero. */
    private static double secondary(IterationResult result, String label) {
        double score = 0;
        for (Result<?> found : result.getRawSecondaryResults().get(label)) {
            score = found.getScore();
        }
        return score;
    }
}

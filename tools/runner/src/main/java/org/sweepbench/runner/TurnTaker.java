package org.sweepbench.runner;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * Makes a JMH fork wait for its turn. It is a JMH profiler, since those are called around every iteration of any
 * benchmark. Before each it tells its {@link Fork} how long it has worked so far, and waits for a byte back.
 */
public final class TurnTaker implements InternalProfiler {
    // Longer than the 10 ms in which Linux counts a process's CPU time.
    private static final int QUIET_MILLIS = 12;
    private static final int MOST_WAITS_FOR_QUIET = 100;

    private final int port;
    private final Semaphore turns = new Semaphore(0);
    private @Nullable Socket link;
    private long backgroundWork;
    private long millisWaited;
    private int turnsTaken;
    private volatile boolean exiting;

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
            if (iteration.getType() == IterationType.MEASUREMENT) {
                if (turnsTaken++ == 0) {
                    YoungHeap.touch();
                }
                letBackgroundThreadsFinish();
            }
            long readyAt = ManagementFactory.getRuntimeMXBean().getUptime();
            link().getOutputStream()
                    .write(ByteBuffer.allocate(Long.BYTES)
                            .putLong(readyAt - millisWaited)
                            .array());
            turns.acquire();
            millisWaited += ManagementFactory.getRuntimeMXBean().getUptime() - readyAt;
        } catch (IOException | InterruptedException e) {
            halt();
        }
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return List.of();
    }

    /** JMH also makes an instance in its own JVM, which must not connect. So this waits for the first iteration. */
    private Socket link() throws IOException {
        if (link == null) {
            link = new Socket(InetAddress.getLoopbackAddress(), port);
            link.setTcpNoDelay(true);
            InputStream in = link.getInputStream();
            Runtime.getRuntime().addShutdownHook(new Thread(this::hangUp));
            Thread listener = new Thread(() -> listen(in), "sweepbench-turns");
            listener.setDaemon(true);
            listener.start();
        }
        return link;
    }

    /** The link ends when the parent does, however it was killed. This JVM then ends too, even in mid-turn. */
    private void listen(InputStream in) {
        try {
            while (in.read() >= 0) {
                turns.release();
            }
        } catch (IOException e) {
            // a broken link is an ended one
        }
        if (!exiting) {
            halt();
        }
    }

    /** A JVM takes 300 ms longer to exit while one of its threads waits on a socket. */
    private void hangUp() {
        exiting = true;
        try {
            link().close();
        } catch (IOException e) {
            halt();
        }
    }

    /** A compiler or collector that has been at work may still be, and would disturb the next JVM's turn. */
    private void letBackgroundThreadsFinish() throws InterruptedException {
        var system = (com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long cpuTime = -1;
        for (int waits = 0;
                backgroundWork != backgroundWork()
                        && cpuTime != system.getProcessCpuTime()
                        && waits < MOST_WAITS_FOR_QUIET;
                waits++) {
            cpuTime = system.getProcessCpuTime();
            Thread.sleep(QUIET_MILLIS);
        }
        backgroundWork = backgroundWork();
    }

    /** A number that grows whenever a method is compiled or garbage is collected. */
    private static long backgroundWork() {
        var compiler = ManagementFactory.getCompilationMXBean();
        return (compiler == null ? 0 : compiler.getTotalCompilationTime()) + YoungHeap.collections();
    }

    private static void halt() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(1);
    }
}

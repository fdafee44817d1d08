package org.sweepbench.checker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.checker.child.ExitHook;
import org.sweepbench.checker.solution.Solution;

/**
 * Calls a solution in a {@link Worker}, and starts another whenever one has to be killed. Time limits are on the
 * worker's CPU time, so that a busy machine fails nobody.
 */
final class Runner implements AutoCloseable {
    static final int HEAP_MB = 384;

    private static final List<String> JVM_ARGS = List.of(
            "-Xmx" + HEAP_MB + "m",
            "-Xms" + HEAP_MB / 2 + "m",
            "-XX:+UseSerialGC",
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Djava.awt.headless=true");
    // A solution that sleeps or deadlocks uses no CPU, so the clock limits it too.
    private static final int WALL_CLOCK_FACTOR = 5;
    private static final int POLL_MILLIS = 50;

    private record Link(Process process, DataOutputStream requests, DataInputStream outcomes) {}

    /** A call in progress. Its CPU time is counted from the watchdog's first look at it, since asking is slow. */
    private static final class Pending {
        final Process process;
        final Duration limit;
        final long startNanos = System.nanoTime();

        @Nullable
        Duration cpuAtFirstLook;

        volatile boolean killed;

        Pending(Process process, Duration limit) {
            this.process = process;
            this.limit = limit;
        }
    }

    private final Solution solution;
    private final Path folder;
    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor();
    private final ExitHook hook = new ExitHook(this::killWorker);
    private volatile @Nullable Link link;
    private volatile @Nullable Pending call;

    /** The worker's current folder is {@code folder}, so any file that a solution writes is deleted with it. */
    @SuppressWarnings("FutureReturnValueIgnored") // it runs until close
    Runner(Solution solution, Path folder) {
        this.solution = solution;
        this.folder = folder;
        watchdog.scheduleWithFixedDelay(this::look, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The flags are {@link Worker}'s. */
    Outcome run(int[][] board, Cell click, int flags, Duration limit) {
        Link worker = connect();
        Pending current = new Pending(worker.process(), limit);
        call = current;
        try {
            worker.requests().write(flags);
            worker.requests().writeInt(click.row());
            worker.requests().writeInt(click.col());
            Outcome.writeBoard(worker.requests(), board);
            worker.requests().flush();
            Outcome outcome = Outcome.readFrom(worker.outcomes());
            finishCall();
            if (outcome.ranAway() || current.killed) {
                killWorker();
            }
            return outcome;
        } catch (IOException e) {
            finishCall();
            ChildJvm.await(worker.process(), Duration.ofSeconds(1));
            killWorker();
            return current.killed
                    ? Outcome.without(
                            Outcome.Kind.TIMED_OUT, "was still running after " + limit.toMillis() / 1000.0 + " s")
                    : Outcome.without(
                            Outcome.Kind.EXITED,
                            "ended the JVM with status " + worker.process().exitValue());
        }
    }

    @Override
    public void close() {
        watchdog.shutdownNow();
        killWorker();
        hook.close();
    }

    private Link connect() {
        Link current = link;
        if (current != null) {
            return current;
        }
        try {
            Process process = ChildJvm.command(JVM_ARGS, Worker.class, List.of())
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            Link started = new Link(
                    process,
                    new DataOutputStream(process.getOutputStream()),
                    new DataInputStream(process.getInputStream()));
            link = started;
            ObjectOutputStream hello = new ObjectOutputStream(started.requests());
            hello.writeObject(solution);
            hello.flush();
            return started;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void finishCall() {
        call = null;
    }

    private synchronized void look() {
        Pending current = call;
        if (current == null) {
            return;
        }
        Duration wall = Duration.ofNanos(System.nanoTime() - current.startNanos);
        Duration cpu = current.process.info().totalCpuDuration().orElse(wall);
        if (current.cpuAtFirstLook == null) {
            current.cpuAtFirstLook = cpu;
        }
        boolean overCpu = wall.compareTo(current.limit) > 0
                && cpu.minus(current.cpuAtFirstLook).compareTo(current.limit) > 0;
        if (overCpu || wall.compareTo(current.limit.multipliedBy(WALL_CLOCK_FACTOR)) > 0) {
            current.killed = true;
            ChildJvm.kill(current.process);
        }
    }

    private void killWorker() {
        Link current = link;
        link = null;
        if (current != null) {
            ChildJvm.kill(current.process());
        }
    }
}

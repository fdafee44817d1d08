package org.sweepbench.checker.worker;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.jvm.ExitHook;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Solution;

/**
 * Calls a solution in a {@link Worker}, and starts another worker whenever one has to be killed. A solution cannot end its
 * JVM, so a worker that dies is the machine's doing, and throws a {@link RunFailedException}.
 */
public final class WorkerProcess implements Function<CallRequest, CallReply>, AutoCloseable {
    public static final int HEAP_MB = 384;

    /** By the clock. A solution's own limits are on its work, and add up to far less. */
    private static final Duration LONGEST_LIFE = Duration.ofMinutes(4);

    private static final List<String> JVM_ARGS = List.of(
            "-Xmx" + HEAP_MB + "m",
            "-Xms" + HEAP_MB / 2 + "m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Djava.awt.headless=true");

    private record Child(Process process, Wire wire) {}

    private final Solution solution;
    private final Instant deadline = Instant.now().plus(LONGEST_LIFE);
    private final ExitHook hook = new ExitHook(this::killWorker);
    private volatile @Nullable Child child;

    public WorkerProcess(Solution solution) {
        this.solution = solution;
    }

    @Override
    public CallReply apply(CallRequest request) {
        Child worker = connect();
        try {
            worker.wire().send(request);
            CallReply reply = worker.wire().readReply();
            if (reply.result().spoilsItsJvm()) {
                killWorker();
            }
            return reply;
        } catch (IOException e) {
            ChildJvm.await(worker.process(), Duration.ofSeconds(10));
            killWorker();
            int status = worker.process().exitValue();
            if (status == Worker.HEAP_IS_FULL) {
                return new CallReply(
                        CallResult.without(CallResult.Kind.OUT_OF_MEMORY, "ran out of memory"), Duration.ZERO);
            }
            throw new RunFailedException(
                    Instant.now().isAfter(deadline)
                            ? "the machine was too busy to check it in " + LONGEST_LIFE.toMinutes() + " minutes"
                            : "its JVM was ended with status " + status
                                    + ", as happens when the machine is short of memory");
        }
    }

    @Override
    public void close() {
        killWorker();
        hook.close();
    }

    private Child connect() {
        Child current = child;
        if (current != null) {
            return current;
        }
        try {
            Process process = ChildJvm.command(JVM_ARGS, Worker.class, List.of())
                    .directory(solution.folder())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            Child started = new Child(process, Wire.over(process.getInputStream(), process.getOutputStream()));
            child = started;
            started.wire().send(solution);
            CompletableFuture.delayedExecutor(
                            Duration.between(Instant.now(), deadline).toNanos(), TimeUnit.NANOSECONDS)
                    .execute(this::killWorker);
            return started;
        } catch (IOException e) {
            throw new RunFailedException("no JVM could be started for it: " + BadInputException.describe(e));
        }
    }

    private void killWorker() {
        Child current = child;
        child = null;
        if (current != null) {
            ChildJvm.kill(current.process());
        }
    }
}

package org.sweepbench.checker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.solution.Solution;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.jvm.ExitHook;

/** Calls a solution in a {@link Worker}, and starts another whenever one has to be killed. */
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

    private record Link(Process process, DataOutputStream questions, DataInputStream outcomes) {}

    private final Solution solution;
    private final Budget budget;
    private final ScheduledExecutorService alarm = Executors.newSingleThreadScheduledExecutor();
    private final ExitHook hook = new ExitHook(this::killWorker);
    private volatile @Nullable Link link;

    @SuppressWarnings("FutureReturnValueIgnored") // it runs until close
    Runner(Solution solution, Budget budget) {
        this.solution = solution;
        this.budget = budget;
        alarm.scheduleWithFixedDelay(
                this::killWorker, budget.leftOnTheClock().toMillis() + 1, 100, TimeUnit.MILLISECONDS);
    }

    /** Throws {@link Budget.Spent} once the solution's time is up. */
    Outcome run(Question question) {
        checkClock();
        Link worker = connect();
        try {
            question.writeTo(worker.questions());
            worker.questions().flush();
            Outcome outcome = Outcome.readFrom(worker.outcomes());
            budget.charge(worker.outcomes().readLong());
            if (outcome.ranAway()) {
                killWorker();
            }
            return outcome;
        } catch (IOException e) {
            checkClock();
            ChildJvm.await(worker.process(), Duration.ofSeconds(1));
            killWorker();
            return Outcome.without(
                    Outcome.Kind.EXITED,
                    "ended the JVM with status " + worker.process().exitValue());
        }
    }

    @Override
    public void close() {
        alarm.shutdownNow();
        killWorker();
        hook.close();
    }

    private void checkClock() {
        if (budget.leftOnTheClock().isNegative()) {
            throw new Budget.Spent();
        }
    }

    /** The worker's current folder is that of the classes, so any file that a solution writes is deleted with them. */
    private Link connect() {
        Link current = link;
        if (current != null) {
            return current;
        }
        try {
            Process process = ChildJvm.command(JVM_ARGS, Worker.class, List.of())
                    .directory(new File(solution.classPath().get(0)))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            Link started = new Link(
                    process,
                    new DataOutputStream(process.getOutputStream()),
                    new DataInputStream(process.getInputStream()));
            link = started;
            ObjectOutputStream hello = new ObjectOutputStream(started.questions());
            hello.writeObject(solution);
            hello.flush();
            return started;
        } catch (IOException e) {
            checkClock();
            throw new UncheckedIOException(e);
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

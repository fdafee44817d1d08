package org.sweepbench.checker.worker;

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
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.jvm.ExitHook;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Solution;

/** Makes test clicks on a solution in a {@link Worker}, and starts another worker whenever one has to be killed. */
public final class WorkerProcess implements AutoCloseable {
    public static final Duration LIMIT = Duration.ofSeconds(3);
    public static final int HEAP_MB = 384;

    private static final List<String> JVM_ARGS = List.of(
            "-Xmx" + HEAP_MB + "m",
            "-Xms" + HEAP_MB / 2 + "m",
            "-XX:+UseSerialGC",
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Djava.awt.headless=true");

    private record Link(Process process, DataOutputStream requests, DataInputStream results) {}

    private final Solution solution;
    private final Budget budget;
    private final ScheduledExecutorService alarm = Executors.newSingleThreadScheduledExecutor();
    private final ExitHook hook = new ExitHook(this::killWorker);
    private volatile @Nullable Link link;

    @SuppressWarnings("FutureReturnValueIgnored") // it runs until close
    public WorkerProcess(Solution solution, Budget budget) {
        this.solution = solution;
        this.budget = budget;
        alarm.scheduleWithFixedDelay(
                this::killWorker, budget.leftOnTheClock().toMillis() + 1, 100, TimeUnit.MILLISECONDS);
    }

    public Rule rule() {
        return Rule.of(solution.signature());
    }

    public Budget budget() {
        return budget;
    }

    public CheckedClick click(TestClick test, Setup setup) {
        return click(test, setup, LIMIT);
    }

    /** Throws {@link Budget.Spent} once the solution's time is up, and {@link BadInputException} if it cannot be called. */
    public CheckedClick click(TestClick test, Setup setup, Duration limit) {
        Rule rule = rule();
        int[][] numbers = test.numbers();
        int[][] before = rule.play(numbers, test.earlier());
        CallResult result = run(
                test.prepared()
                        ? new CallRequest(
                                setup,
                                limit,
                                true,
                                rule.play(numbers, test.clicksBeforePreparing()),
                                test.clicksAfterPreparing())
                        : new CallRequest(setup, limit, false, before, List.of(test.click())));
        if (result.kind() == CallResult.Kind.UNCALLABLE) {
            throw new BadInputException("cannot be called, because setting up its class " + result.detail()
                    + "; its constructor and its static fields must work without any input");
        }
        return new CheckedClick(rule, test, numbers, before, test.after(rule), result);
    }

    private CallResult run(CallRequest request) {
        checkClock();
        Link worker = connect();
        try {
            request.writeTo(worker.requests());
            worker.requests().flush();
            CallResult result = CallResult.readFrom(worker.results());
            budget.charge(worker.results().readLong());
            if (result.ranAway()) {
                killWorker();
            }
            return result;
        } catch (IOException e) {
            checkClock();
            ChildJvm.await(worker.process(), Duration.ofSeconds(1));
            killWorker();
            return CallResult.without(
                    CallResult.Kind.EXITED,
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
            ObjectOutputStream hello = new ObjectOutputStream(started.requests());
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

package org.sweepbench.runner.forks;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.TimeValue;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkResult;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.Turn;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.SameCore;
import org.sweepbench.runner.turns.ForkReply;
import org.sweepbench.runner.turns.Order;

/** One job in a round. A case that fails takes its fork with it, so the lane starts another for the cases that are left. */
final class Lane implements WarmUp.Subject, AutoCloseable {
    private final Job job;

    private final List<Task> live;
    private final List<RunLog.Failure> failures = new ArrayList<>();
    private final Map<Task, List<Turn>> measured = new HashMap<>();
    private final Map<Task, Duration> worked = new HashMap<>();
    private @Nullable Fork fork;
    private Task current;
    private long compileMillis;
    private boolean steady;

    Lane(Job job) {
        this.job = job;
        live = new ArrayList<>(job.assignment().tasks());
        current = live.get(0);
    }

    boolean measures(Task task) {
        return live.contains(task)
                && (!job.control() || job.assignment().tasks().indexOf(task) == 0);
    }

    /** A control's failures are its twin's to report. */
    Outcome outcome() {
        Map<Case, ForkResult> results = new LinkedHashMap<>();
        for (Task task : live) {
            if (measures(task)) {
                results.put(caseOf(task), new ForkResult(Objects.requireNonNull(measured.get(task)), steady));
            }
        }
        return new Outcome(results, job.control() ? List.of() : failures, job.control());
    }

    /** Returns when it has a warm fork, or no case is left. What it measured before is dropped. */
    void getReady(Interruption interruption) throws IOException {
        measured.clear();
        worked.clear();
        while (fork == null && !live.isEmpty() && !interruption.happened()) {
            try {
                current = live.get(0);
                fork = new Fork(
                        job,
                        options -> options.warmupIterations(0)
                                .measurementIterations(Integer.MAX_VALUE) // it is told when to quit
                                .measurementTime(TimeValue.milliseconds(RoundRunner.TURN_MILLIS))
                                .mode(job.isSingleShot() ? Mode.SingleShotTime : Mode.AverageTime)
                                .addProfiler("gc"));
                steady = job.isSingleShot() || warmUp();
            } catch (ForkEndedException e) {
                fail(e, interruption);
            }
        }
    }

    private boolean warmUp() throws ForkEndedException {
        pass();
        obey(Order.Kind.TENURE);
        return WarmUp.untilSteady(this);
    }

    /** Makes a turn that counts, unless its one shot has been made. */
    void measure(Task task, SameCore core) throws ForkEndedException {
        if (!job.isSingleShot() || measured.isEmpty()) {
            Turn turn = turn(task, core);
            measured.computeIfAbsent(task, first -> new ArrayList<>()).add(turn);
        }
    }

    /** Only its own turns count towards a case's deadline. */
    Turn turn(Task task, SameCore core) throws ForkEndedException {
        current = task;
        Duration deadline = job.deadline(task);
        Duration left = deadline.minus(worked.getOrDefault(task, Duration.ZERO));
        long start = System.nanoTime();
        ForkReply reply = obey(job.assignment().turn(task), core, left, deadline);
        worked.merge(task, Duration.ofNanos(System.nanoTime() - start), Duration::plus);
        return reply.turn();
    }

    /** Gives up the case that the fork was at when it ended. */
    void fail(ForkEndedException cause, Interruption interruption) {
        fork = null;
        worked.clear();
        if (!interruption.isComing()) {
            live.remove(current);
            failures.add(new RunLog.Failure(caseOf(current), String.valueOf(cause.getMessage())));
        }
    }

    @Override
    public Duration pass() throws ForkEndedException {
        long start = System.nanoTime();
        for (Task task : live) {
            turn(task, SameCore.NONE);
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public long compileMillis() {
        return compileMillis;
    }

    @Override
    public double rest() throws ForkEndedException {
        return obey(Order.Kind.REST).busyShare();
    }

    @Override
    public void close() {
        if (fork != null) {
            fork.close();
        }
    }

    private Case caseOf(Task task) {
        return task.by(job.assignment().contender());
    }

    private ForkReply obey(Order.Kind kind) throws ForkEndedException {
        return obey(Order.to(kind), SameCore.NONE, Fork.TIME_FOR_A_CHORE, Fork.TIME_FOR_A_CHORE);
    }

    private ForkReply obey(Order order, SameCore core, Duration left, Duration deadline) throws ForkEndedException {
        Fork running = Objects.requireNonNull(fork);
        core.wake(running.processes(), () -> running.send(order));
        ForkReply reply = running.reply(left, deadline);
        compileMillis = reply.compileMillis();
        return reply;
    }
}

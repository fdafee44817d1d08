package org.sweepbench.checker.worker;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ForkJoinWorkerThread;

/**
 * Counts a solution's work in one call: this JVM's CPU time, and the time for which the solution sleeps or is deadlocked. Time that a busy
 * machine keeps it from running is not counted.
 */
final class WorkClock {
    /** How often {@link #look} must be called. */
    static final Duration TICK = Duration.ofMillis(10);

    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    final Thread caller = Thread.currentThread();
    final Duration limit;
    private final long wallStart = System.nanoTime();
    private final long cpuStart = SYSTEM.getProcessCpuTime();
    private long waitedNanos;
    private boolean wasIdle;

    /** Starts, for a call that this thread is about to make. */
    WorkClock(Duration limit) {
        this.limit = limit;
    }

    Duration work() {
        return Duration.ofNanos(SYSTEM.getProcessCpuTime() - cpuStart + waitedNanos);
    }

    boolean isPastItsLimit() {
        return Math.min(work().toNanos(), System.nanoTime() - wallStart) > limit.toNanos();
    }

    /** A thread that has been woken still looks idle until it gets a core, so one such look alone does not count. */
    void look() {
        Thread.State state = caller.getState();
        boolean idle = state != Thread.State.RUNNABLE && !hasARunnableHelper();
        if (idle && (wasIdle || state == Thread.State.TIMED_WAITING)) {
            waitedNanos += TICK.toNanos();
        }
        wasIdle = idle;
    }

    /** A thread that a solution starts is in its caller's group, or in a pool of the JDK's. */
    private boolean hasARunnableHelper() {
        ThreadGroup group = caller.getThreadGroup();
        ThreadGroup all = Thread.currentThread().getThreadGroup().getParent();
        Thread[] threads = new Thread[2 * all.activeCount()];
        return Arrays.stream(threads, 0, all.enumerate(threads))
                .anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE
                        && !thread.equals(Thread.currentThread())
                        && (thread instanceof ForkJoinWorkerThread || Objects.equals(thread.getThreadGroup(), group)));
    }
}

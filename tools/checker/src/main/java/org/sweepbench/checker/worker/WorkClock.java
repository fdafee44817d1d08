package org.sweepbench.checker.worker;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;

/**
 * Counts a solution's work in this JVM: its CPU time, and the time for which it sleeps or is deadlocked. Time that a busy
 * machine keeps it from running is not counted.
 */
final class WorkClock {
    /** How often {@link #look} must be called. */
    static final Duration TICK = Duration.ofMillis(10);

    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private long waitedNanos;
    private boolean wasIdle;

    long nanos() {
        return SYSTEM.getProcessCpuTime() + waitedNanos;
    }

    void startCall() {
        wasIdle = false;
    }

    /** A thread that has been woken still looks idle until it gets a core, so one such look alone does not count. */
    void look(Thread caller) {
        Thread.State state = caller.getState();
        boolean idle = state != Thread.State.RUNNABLE && !hasARunnableHelper(caller.getThreadGroup());
        if (idle && (wasIdle || state == Thread.State.TIMED_WAITING)) {
            waitedNanos += TICK.toNanos();
        }
        wasIdle = idle;
    }

    /** A thread that a solution starts is in its caller's group, or in a pool of the JDK's. */
    private static boolean hasARunnableHelper(@Nullable ThreadGroup group) {
        ThreadGroup all = Thread.currentThread().getThreadGroup().getParent();
        Thread[] threads = new Thread[2 * all.activeCount()];
        return Arrays.stream(threads, 0, all.enumerate(threads))
                .anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE
                        && !thread.equals(Thread.currentThread())
                        && (thread instanceof ForkJoinWorkerThread || Objects.equals(thread.getThreadGroup(), group)));
    }
}

package org.sweepbench.checker;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/**
 * The time that one solution gets. Each part of the check goes on until so much work has been done in all. Work is CPU
 * time and the solution's own waiting, so a busy machine changes no verdict. Only the very end is on the clock.
 */
final class Budget {
    /** No solution takes longer. Two seconds of it are left for ending its JVM and writing its result. */
    static final Duration TOTAL = Duration.ofSeconds(30);

    private static final Duration ON_THE_CLOCK = TOTAL.minusSeconds(2);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** The parts of a check, each with the milliseconds of work by which it ends. A right solution stops before the last. */
    enum Part {
        EVERY_SMALL_BOARD(3_500),
        RANDOM_BOARDS(4_700),
        LARGE_BOARDS(6_500),
        GROWTH(8_300),
        SHRINKING(18_000);

        private final int endMillis;

        Part(int endMillis) {
            this.endMillis = endMillis;
        }
    }

    /** The clock has run out. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final long startNanos = System.nanoTime();
    private final long startCpuNanos = THREADS.getCurrentThreadCpuTime();
    private long workersNanos;

    void charge(long workerNanos) {
        workersNanos += workerNanos;
    }

    /** Two cores can do more than a second's work in a second, and that is not held against the solution. */
    Duration left(Part part) {
        long work = THREADS.getCurrentThreadCpuTime() - startCpuNanos + workersNanos;
        return Duration.ofMillis(part.endMillis).minusNanos(Math.min(work, System.nanoTime() - startNanos));
    }

    boolean allows(Part part) {
        return !left(part).isNegative();
    }

    /** A call's limit, cut to what is left of a part, though never to nothing. */
    Duration limitWithin(Part part, Duration usual) {
        return Duration.ofMillis(
                Math.max(200, Math.min(usual.toMillis(), left(part).toMillis())));
    }

    Duration leftOnTheClock() {
        return ON_THE_CLOCK.minusNanos(System.nanoTime() - startNanos);
    }
}

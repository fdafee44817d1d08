package org.sweepbench.checker.worker;

import java.time.Duration;

/**
 * The time that one solution gets. Each part of the check goes on until the solution has done so much work in all. Work is
 * the CPU time and the waiting within its calls, so neither a busy machine nor the checker's own effort costs it a board.
 * Only the very end is on the clock.
 */
public final class Budget {
    /** No solution takes longer. Two seconds of it are left for ending its JVM and writing its result. */
    public static final Duration TOTAL = Duration.ofSeconds(30);

    private static final Duration ON_THE_CLOCK = TOTAL.minusSeconds(2);
    private static final Duration KEPT_FOR_NAMING_THE_FAULT = Duration.ofSeconds(8);

    /** The parts of a check, each with the milliseconds of work by which it ends. The checker's own work adds about 4 s. */
    public enum Part {
        EVERY_SMALL_BOARD(1_000),
        RANDOM_BOARDS(1_500),
        LARGE_BOARDS(3_500),
        GROWTH(5_000);

        private final int endMillis;

        Part(int endMillis) {
            this.endMillis = endMillis;
        }
    }

    /** The clock has run out. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final long startNanos = System.nanoTime();
    private Duration work = Duration.ZERO;

    void charge(long nanos) {
        work = work.plusNanos(nanos);
    }

    public boolean allows(Part part) {
        return work.toMillis() < part.endMillis;
    }

    public boolean allowsShrinking() {
        return leftOnTheClock().compareTo(KEPT_FOR_NAMING_THE_FAULT) > 0;
    }

    /** A call's limit, cut to what is left of a part, though never to nothing. */
    public Duration limitWithin(Part part, Duration usual) {
        return Duration.ofMillis(Math.max(200, Math.min(usual.toMillis(), part.endMillis - work.toMillis())));
    }

    Duration leftOnTheClock() {
        return ON_THE_CLOCK.minusNanos(System.nanoTime() - startNanos);
    }
}

package org.sweepbench.bench;

import java.lang.reflect.Field;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Lets a timed call make many clicks, and still be reported by the click. */
final class Batches {
    private Batches() {}

    /** Ends a trial's set-up: says how many operations a call makes, and moves the boards to the old generation. */
    static void start(BenchmarkParams params, int operations) {
        declare(params, operations);
        System.gc(); // so that no timed click pays for copying the boards
    }

    /**
     * Does what {@code @OperationsPerInvocation} does, for a number that depends on the parameters. JMH has no setter, but
     * reads this field only after each iteration. A test fails if a later JMH stops doing so.
     */
    private static void declare(BenchmarkParams params, int operations) {
        try {
            Field field = BenchmarkParams.class
                    .getSuperclass()
                    .getSuperclass()
                    .getSuperclass()
                    .getDeclaredField("opsPerInvocation");
            field.setAccessible(true);
            field.setInt(params, operations);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JMH cannot be told the size of a batch", e);
        }
    }
}

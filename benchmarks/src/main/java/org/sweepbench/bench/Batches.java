package org.sweepbench.bench;

import java.lang.reflect.Field;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Lets a timed call make many clicks, and still be reported by the click. */
final class Batches {
    private Batches() {}

    /**
     * Does what {@code @OperationsPerInvocation} does, for a number that depends on the parameters. JMH has no setter, but
     * reads this field only after each iteration. A test fails if a later JMH stops doing so.
     */
    static void declare(BenchmarkParams params, int operations) {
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

    /** Moves the boards to the old generation now, so that no timed click pays for copying them there. */
    static void settleHeap() {
        System.gc();
    }
}

package org.sweepbench.internal.threaded;

import org.jspecify.annotations.Nullable;

/** Waiting for a click's threads. */
final class Threads {
    private Threads() {}

    /** Waits through any interrupt, because the thread is writing to the caller's field. The interrupt is kept. */
    static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Throws on the caller's thread what another thread threw, if anything. */
    static void rethrow(@Nullable Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
    }
}

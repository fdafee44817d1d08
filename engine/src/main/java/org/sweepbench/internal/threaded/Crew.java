package org.sweepbench.internal.threaded;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The threads of one click: the caller's, and a helper for each further job. None outlives the jobs. */
final class Crew {
    private final IntConsumer job;
    private final int jobs;
    private final AtomicInteger next = new AtomicInteger();
    private volatile @Nullable Throwable failure;

    private Crew(int jobs, IntConsumer job) {
        this.jobs = jobs;
        this.job = job;
    }

    /** Runs the job for each index below {@code jobs}, waits for all of them, and then throws what one of them threw. */
    static void runTogether(int jobs, IntConsumer job) {
        runTogether(jobs, job, work -> new Thread(work, "sweepbench-parallel"));
    }

    static void runTogether(int jobs, IntConsumer job, ThreadFactory threads) {
        Crew crew = new Crew(jobs, job);
        Thread[] helpers = new Thread[jobs - 1];
        int hired = 0;
        try {
            for (; hired < helpers.length; hired++) {
                helpers[hired] = threads.newThread(crew::work);
                helpers[hired].start();
            }
        } catch (OutOfMemoryError e) {
            // The machine grants no more threads, and those that there are can do every job.
        }
        crew.work();
        for (int helper = 0; helper < hired; helper++) {
            join(helpers[helper]);
        }
        rethrow(crew.failure);
    }

    private void work() {
        for (int index = next.getAndIncrement(); index < jobs; index = next.getAndIncrement()) {
            try {
                job.accept(index);
            } catch (RuntimeException | Error e) {
                failure = e;
            }
        }
    }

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

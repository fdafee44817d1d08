package org.sweepbench.internal.threaded;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/** The helper threads of one click. Only the caller's thread calls this class, and closing it ends the helpers. */
@SuppressWarnings("ThreadPriorityCheck") // yielding only spares the core; nothing depends on it
final class Crew implements AutoCloseable {
    // This many jobs take about as long as starting a thread, so fewer would not repay a helper.
    private static final int JOBS_PER_HELPER = 8;
    // An idle helper stays awake this long, because the next job usually comes sooner than a sleeping thread can wake.
    private static final long NANOS_AWAKE = 500_000;
    private static final long NANOS_ASLEEP = 100_000;

    private final ThreadFactory threads;
    private final List<FutureTask<?>> submitted = new ArrayList<>();
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private final List<Thread> helpers = new ArrayList<>();
    private int maxHelpers;
    private volatile boolean closed;

    Crew(int maxHelpers) {
        this(maxHelpers, work -> new Thread(work, "sweepbench-parallel"));
    }

    Crew(int maxHelpers, ThreadFactory threads) {
        this.maxHelpers = maxHelpers;
        this.threads = threads;
    }

    /** Queues a job, and starts one more helper if many have come and the helpers have not kept up. */
    void submit(FutureTask<?> job) {
        boolean pilingUp = !waiting.isEmpty();
        queue(job);
        if (pilingUp && helpers.size() < Math.min(maxHelpers, submitted.size() / JOBS_PER_HELPER)) {
            hire();
        }
    }

    /** Starts every helper at once, for jobs that are known to be long. */
    void runTogether(List<Runnable> jobs) {
        jobs.forEach(work -> queue(new FutureTask<>(work, work)));
        while (helpers.size() < maxHelpers) {
            hire();
        }
        finishAll();
    }

    /** Runs a job on this thread or, if a helper has begun it, runs other jobs until it is done. Throws what it threw. */
    void finish(FutureTask<?> job) {
        await(job);
        throwIfFailed(job);
    }

    /** Waits until every job is done, whether or not it failed. */
    void awaitAll() {
        submitted.forEach(this::await);
    }

    /** Waits until every job is done, and then throws what the first to fail threw. */
    void finishAll() {
        awaitAll();
        submitted.forEach(Crew::throwIfFailed);
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
        helpers.forEach(Threads::join);
    }

    private void queue(FutureTask<?> job) {
        submitted.add(job);
        waiting.add(job);
    }

    private void await(FutureTask<?> job) {
        job.run();
        while (!job.isDone()) {
            if (!runOne()) {
                Thread.yield();
            }
        }
    }

    private static void throwIfFailed(FutureTask<?> done) {
        try {
            done.get();
        } catch (ExecutionException | InterruptedException e) {
            Threads.rethrow(e.getCause()); // a job that is done makes no thread wait, so none is interrupted
        }
    }

    private void hire() {
        try {
            Thread helper = threads.newThread(this::help);
            helpers.add(helper);
            helper.start();
        } catch (OutOfMemoryError e) {
            maxHelpers = 0; // the machine grants no more threads, and the caller can do every job itself
        }
    }

    private void help() {
        long latestJob = System.nanoTime();
        while (!closed) {
            if (runOne()) {
                latestJob = System.nanoTime();
            } else if (System.nanoTime() - latestJob < NANOS_AWAKE) {
                Thread.yield();
            } else {
                LockSupport.parkNanos(NANOS_ASLEEP);
            }
        }
    }

    private boolean runOne() {
        Runnable job = waiting.poll();
        if (job != null) {
            job.run();
        }
        return job != null;
    }
}

package org.sweepbench.internal.threaded;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.SeedSink;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.spans.SpanFill;

/**
 * The threads of one click, the caller's among them, and the {@link Stripe}s that they work on.
 *
 * <p>No thread owns a stripe: any thread takes any free one that has seeds. So one thread can follow a corridor across
 * the stripes without waiting for another. A thread with no seeds writes back behind the fill, or packs ahead of it. That stops when the fill does, so work
 * that turns out to be wasted still follows the opening. Then all threads write back.
 */
final class Crew {
    private static final int STRIPES_PER_THREAD = 4;
    // About as long as a thread takes to start, so each such stretch of work earns one helper.
    private static final int VISITS_PER_HELPER = 128;
    // Long enough that idle threads seldom snatch a corridor from the core whose cache holds it.
    private static final long PAUSE_NANOS = 150_000;

    // No further from the fill than this, so that retired tiles can serve again before new ones are needed.
    private static final int[] AHEAD = {1, -1, 2, -2};

    private final Stripe[] stripes;
    private final int bandsPerStripe;
    private final int maxHelpers;

    // Only the caller's thread touches these.
    private final List<Thread> helpers = new ArrayList<>();
    private long visitsSinceHiring;

    private volatile boolean filled;
    private volatile int front; // the stripe in which a fill last began
    private final AtomicLong unfinishedPosts = new AtomicLong();
    private final AtomicInteger nextToUnpack = new AtomicInteger();
    private final AtomicLong revealed = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Crew(int[][] field, int threads) {
        Queue<long[]> spareTiles = new ConcurrentLinkedQueue<>();
        int bands = Words.count(field.length);
        bandsPerStripe = (bands - 1) / (threads * STRIPES_PER_THREAD) + 1;
        stripes = new Stripe[(bands - 1) / bandsPerStripe + 1];
        for (int i = 0; i < stripes.length; i++) {
            int end = Math.min((i + 1) * bandsPerStripe, bands);
            stripes[i] = new Stripe(FieldTiles.sharing(field, spareTiles), i * bandsPerStripe, end, this::post);
        }
        maxHelpers = Math.min(threads, stripes.length) - 1;
    }

    private void post(int band, int block, long lines, long lanes) {
        unfinishedPosts.incrementAndGet();
        stripes[band / bandsPerStripe].post(band, block, lines, lanes);
    }

    /** Reveals all that the spans have left, and returns its count once every helper has ended. */
    long finish(SpanFill spans) {
        SeedSink planter = this::plant;
        try {
            spans.handOver((row, from, to) -> {
                planter.seedRange(row, from, to);
                fill(front, true);
            });
            filled = true;
            helpers.forEach(LockSupport::unpark);
            unpack();
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
        helpers.forEach(Threads::join);
        Threads.rethrow(failure.get());
        return revealed.get();
    }

    private void plant(int band, int block, long lines, long lanes) {
        front = band / bandsPerStripe;
        Stripe stripe = stripes[band / bandsPerStripe];
        stripe.lock.lock();
        try {
            stripe.seed(band, block, lines, lanes);
            drain(stripe, true);
        } finally {
            stripe.lock.unlock();
        }
    }

    private void fill(int firstStripe, boolean isCaller) {
        int latest = firstStripe;
        while ((isCaller ? unfinishedPosts.get() > 0 : !filled) && failure.get() == null) {
            int taken = lockStripeWithMail(latest);
            if (taken >= 0) {
                latest = taken;
                front = taken;
                try {
                    drain(stripes[taken], isCaller);
                } finally {
                    stripes[taken].lock.unlock();
                }
            } else if (!doChore()) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    private int lockStripeWithMail(int first) {
        for (int i = 0; i < stripes.length; i++) {
            int index = (first + i) % stripes.length;
            if (stripes[index].hasMail() && stripes[index].lock.tryLock()) {
                return index;
            }
        }
        return -1;
    }

    /** Follows all the seeds in a stripe whose lock is held. */
    private void drain(Stripe stripe, boolean isCaller) {
        int posts = stripe.openMail();
        long visitsInAll = 0;
        while (stripe.isBusy()) {
            long visits = stripe.advance(VISITS_PER_HELPER);
            visitsInAll += visits;
            if (isCaller) {
                hireIfEarned(visits);
            }
        }
        if (visitsInAll >= VISITS_PER_HELPER) {
            stripe.allowRetiring();
        }
        // Only now, with all that these posts led to posted in turn, can the count reach 0.
        unfinishedPosts.addAndGet(-posts);
    }

    /** Writes back behind the fill, or else packs ahead of it. A stripe next to the fill may still get spills. */
    private boolean doChore() {
        int from = front;
        for (int i = 0; i < stripes.length; i++) {
            if (Math.abs(i - from) > 1 && stripes[i].tryRetire()) {
                return true;
            }
        }
        for (int offset : AHEAD) {
            if (from + offset >= 0 && from + offset < stripes.length && stripes[from + offset].tryPackAhead()) {
                return true;
            }
        }
        return false;
    }

    private void unpack() {
        for (int i = nextToUnpack.getAndIncrement();
                i < stripes.length && failure.get() == null;
                i = nextToUnpack.getAndIncrement()) {
            revealed.addAndGet(stripes[i].unpack());
        }
    }

    private void hireIfEarned(long visits) {
        visitsSinceHiring += visits;
        if (visitsSinceHiring < VISITS_PER_HELPER || helpers.size() == maxHelpers) {
            return;
        }
        visitsSinceHiring = 0;
        int firstStripe = (helpers.size() + 1) * stripes.length / (maxHelpers + 1);
        Runnable work = () -> {
            fill(firstStripe, false);
            unpack();
        };
        Thread helper = new Thread(work, "sweepbench-parallel");
        helper.setUncaughtExceptionHandler((failed, cause) -> failure.compareAndSet(null, cause));
        helpers.add(helper);
        helper.start();
    }
}

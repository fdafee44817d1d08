package org.sweepbench.internal.threaded;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.SeedSink;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.Observer;

/**
 * The threads of one click, the caller's among them, and the {@link Stripe}s that they work on.
 *
 * <p>No thread owns a stripe: any thread takes any free one that has seeds. So one thread can follow a corridor across
 * the stripes without waiting for another. A thread with no seeds packs ahead. That stops when the fill does, so work
 * that turns out to be wasted still follows the opening. Then all threads write back.
 */
final class Crew implements SeedSink {
    private static final int STRIPES_PER_THREAD = 4;
    // About as long as a thread takes to start, so each such stretch of work earns one helper.
    private static final int VISITS_PER_HELPER = 128;
    // Long enough that idle threads seldom snatch a corridor from the core whose cache holds it.
    private static final long PAUSE_NANOS = 150_000;

    private final Stripe[] stripes;
    private final int bandsPerStripe;
    private final int maxHelpers;

    // Only the caller's thread touches these.
    private final List<Thread> helpers = new ArrayList<>();
    private long visitsSinceHiring;

    private final AtomicLong unfinishedPosts = new AtomicLong();
    private final AtomicInteger nextToUnpack = new AtomicInteger();
    private final AtomicLong revealed = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Crew(int[][] field, int threads) {
        int bands = Words.count(field.length);
        bandsPerStripe = (bands - 1) / (threads * STRIPES_PER_THREAD) + 1;
        stripes = new Stripe[(bands - 1) / bandsPerStripe + 1];
        for (int i = 0; i < stripes.length; i++) {
            int end = Math.min((i + 1) * bandsPerStripe, bands);
            stripes[i] = new Stripe(new FieldTiles(field, Observer.IDLE), i * bandsPerStripe, end, this);
        }
        maxHelpers = Math.min(threads, stripes.length) - 1;
    }

    @Override
    public void seed(int band, int block, long lines, long lanes) {
        unfinishedPosts.incrementAndGet();
        stripes[band / bandsPerStripe].post(band, block, lines, lanes);
    }

    /** Fills from the seeds, writes the result to the field, and returns the count once every helper has ended. */
    long finish() {
        try {
            fill(0, true);
            helpers.forEach(LockSupport::unpark);
            unpack();
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
        helpers.forEach(Threads::join);
        Threads.rethrow(failure.get());
        return revealed.get();
    }

    private void fill(int firstStripe, boolean isCaller) {
        int latest = firstStripe;
        while (unfinishedPosts.get() > 0 && failure.get() == null) {
            int taken = lockStripeWithMail(latest);
            if (taken >= 0) {
                latest = taken;
                fillAndUnlock(stripes[taken], isCaller);
            } else if (!packAhead(latest)) {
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

    private void fillAndUnlock(Stripe stripe, boolean isCaller) {
        try {
            int posts = stripe.openMail();
            while (stripe.isBusy()) {
                long visits = stripe.advance(VISITS_PER_HELPER);
                if (isCaller) {
                    hireIfEarned(visits);
                }
            }
            // Only now, with all that these posts led to posted in turn, can the count reach 0.
            unfinishedPosts.addAndGet(-posts);
        } finally {
            stripe.lock.unlock();
        }
    }

    private boolean packAhead(int first) {
        for (int i = 0; i < stripes.length; i++) {
            if (stripes[(first + i) % stripes.length].tryPackAhead()) {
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

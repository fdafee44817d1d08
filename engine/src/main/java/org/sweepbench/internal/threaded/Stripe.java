package org.sweepbench.internal.threaded;

import java.util.concurrent.locks.ReentrantLock;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.SeedQueue;
import org.sweepbench.internal.bits.SeedSink;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.fill.Observer;

/**
 * Some neighbouring bands of a field, with their own tiles and their own fill. Only the holder of the lock touches them,
 * so no word needs an atomic operation. Seeds that cross to another stripe go there as mail.
 */
final class Stripe extends TileFill {
    final ReentrantLock lock = new ReentrantLock();

    private final FieldTiles tiles;
    private final int firstBand;
    private final int endBand;
    private final SeedSink elsewhere;

    private SeedQueue mail = new SeedQueue(); // guarded by this stripe's monitor, not by the lock
    private SeedQueue opened = new SeedQueue(); // swapped with mail, so that no visit is made inside the monitor
    private volatile boolean hasMail;

    // Where packing ahead goes on.
    private volatile int aheadBand;
    private int aheadChunk;

    private volatile int retirementTries; // so that chunks that never fill up are not checked for ever

    Stripe(FieldTiles tiles, int firstBand, int endBand, SeedSink elsewhere) {
        super(tiles, Observer.IDLE);
        this.tiles = tiles;
        this.firstBand = firstBand;
        this.endBand = endBand;
        this.elsewhere = elsewhere;
        this.aheadBand = firstBand;
    }

    @Override
    protected void queueAcross(int band, int block, long lines, long lane) {
        if (band >= firstBand && band < endBand) {
            super.queueAcross(band, block, lines, lane);
        } else {
            elsewhere.seed(band, block, lines, lane);
        }
    }

    /** Leaves seeds for the lock's next holder. Any thread may call this. */
    synchronized void post(int band, int block, long lines, long lanes) {
        mail.seed(band, block, lines, lanes);
        hasMail = true;
    }

    boolean hasMail() {
        return hasMail;
    }

    /** Queues the posted spills, and returns how many posts there were. Needs the lock. */
    int openMail() {
        swapMail();
        int posts = 0;
        for (; !opened.isEmpty(); posts++) {
            opened.takeInto(super::queueAcross);
        }
        return posts;
    }

    /** Says that enough was filled here to make retiring worth a try. Needs the lock. */
    void allowRetiring() {
        retirementTries = tiles.waitingToRetire();
    }

    /** Writes back one finished chunk, if there may be any and no other thread is here. */
    boolean tryRetire() {
        return retirementTries > 0
                && tryLocked(() -> {
                    retirementTries = Math.min(retirementTries, tiles.waitingToRetire()) - 1;
                    if (retirementTries >= 0) {
                        tiles.tryToRetireOne();
                    }
                });
    }

    /** Packs one more chunk than the fill has asked for, if any is left and no other thread is here. */
    boolean tryPackAhead() {
        return aheadBand < endBand
                && tryLocked(() -> {
                    int band = aheadBand;
                    if (band < endBand) {
                        aheadChunk = tiles.packAhead(band, aheadChunk) ? aheadChunk + 1 : 0;
                        aheadBand = aheadChunk == 0 ? band + 1 : band;
                    }
                });
    }

    /** Writes this stripe's part of the opening to the field, and returns its size. */
    long unpack() {
        lock.lock();
        try {
            tiles.unpack();
            return finish();
        } finally {
            lock.unlock();
        }
    }

    private boolean tryLocked(Runnable chore) {
        if (!lock.tryLock()) {
            return false;
        }
        try {
            chore.run();
            return true;
        } finally {
            lock.unlock();
        }
    }

    private synchronized void swapMail() {
        SeedQueue delivered = mail;
        mail = opened;
        opened = delivered;
        hasMail = false;
    }
}

package org.sweepbench.internal.bits;

import org.sweepbench.internal.fill.DetailObserver;

/** Seeds that wait for their tile's turn, first in, first out, with no object for each. */
final class SeedQueue {
    private static final int LONGS_PER_ENTRY = 4;

    private long[] entries = new long[4 * LONGS_PER_ENTRY]; // the waiting ones are from head to tail
    private int head;
    private int tail;
    private final DetailObserver observer;

    // The seeds that were taken last.
    int band;
    int block;
    long lines;
    long lanes;
    long cameFrom; // for a spill within a band, the cells that were filled beside the seeds

    SeedQueue(DetailObserver observer) {
        this.observer = observer;
    }

    void add(int band, int block, long lines, long lanes, long cameFrom) {
        if (tail == entries.length) {
            makeRoom();
        }
        entries[tail] = (long) band << 32 | block;
        entries[tail + 1] = lines;
        entries[tail + 2] = lanes;
        entries[tail + 3] = cameFrom;
        tail += LONGS_PER_ENTRY;
        observer.seedsQueued(band, block, lines, lanes);
    }

    boolean isEmpty() {
        return head == tail;
    }

    void take() {
        band = (int) (entries[head] >>> 32);
        block = (int) entries[head];
        lines = entries[head + 1];
        lanes = entries[head + 2];
        cameFrom = entries[head + 3];
        head += LONGS_PER_ENTRY;
        observer.seedsTaken(band, block, lines, lanes);
    }

    private void makeRoom() {
        int live = tail - head;
        long[] target = live > entries.length / 4 ? new long[Math.multiplyExact(entries.length, 2)] : entries;
        System.arraycopy(entries, head, target, 0, live);
        entries = target;
        head = 0;
        tail = live;
    }
}

package org.sweepbench.runner;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/**
 * The part of the heap in which new objects are made. The operating system maps each of its pages when that is first
 * written, which can halve the speed of a contender that allocates. A short warm-up does not reach them all.
 */
final class YoungHeap {
    // The young generation may grow after the first collection.
    private static final int COLLECTIONS = 2;
    // A collector that seldom or never runs must not be fed until the heap is full.
    private static final long MOST_BYTES =
            Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
    private static final int PIECE_BYTES = 1 << 14;

    @SuppressWarnings("unused") // keeps the JIT from leaving the garbage out
    private static volatile byte[] garbage = {};

    private YoungHeap() {}

    /** Fills it with garbage until it has been collected, so that later objects land on pages that are mapped. */
    static void touch() {
        long enough = collections() + COLLECTIONS;
        for (long bytes = 0; collections() < enough && bytes < MOST_BYTES; bytes += PIECE_BYTES) {
            garbage = new byte[PIECE_BYTES];
        }
    }

    /** How many collections this JVM has made. */
    static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            count += collector.getCollectionCount();
        }
        return count;
    }
}

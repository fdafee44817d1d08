package org.sweepbench.internal.bits;

/** Takes seeds for one tile: the bits {@code lanes} of each word named in {@code lines}. Seeds on walls are harmless. */
@FunctionalInterface
public interface SeedSink {
    void seed(int band, int block, long lines, long lanes);

    default void seedCell(int lane, int line) {
        seed(lane >>> 6, line >>> 6, 1L << line, 1L << lane);
    }

    /** Seeds one lane from line {@code from} to line {@code to}, inclusive. */
    default void seedRange(int lane, int from, int to) {
        for (int block = from >>> 6; block <= to >>> 6; block++) {
            seed(lane >>> 6, block, Words.rangeWithin(block, from, to), 1L << lane);
        }
    }
}

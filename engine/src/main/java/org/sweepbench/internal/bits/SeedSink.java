package org.sweepbench.internal.bits;

/**
 * Takes <em>seeds</em>: cells from which a fill is to start. One call gives seeds in one tile. Bit i of {@code lines} picks
 * the tile's word i, and {@code lanes} picks the same bits in each of those words. A seed that is no hidden zero is ignored.
 */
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

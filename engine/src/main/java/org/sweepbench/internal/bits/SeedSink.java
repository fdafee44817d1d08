package org.sweepbench.internal.bits;

/**
 * Takes <em>seeds</em>: cells from which a fill is to start. One call gives seeds in one tile. Bit i of {@code lines} picks
 * the tile's word i, and {@code lanes} picks the same bits in each of those words. A seed that is no hidden zero is ignored.
 */
@FunctionalInterface
public interface SeedSink {
    void seed(int band, int block, long lines, long lanes);
}

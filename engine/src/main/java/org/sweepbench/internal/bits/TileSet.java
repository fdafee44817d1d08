package org.sweepbench.internal.bits;

import java.util.BitSet;

/** Counts different tiles. Its bands are numbered outwards from the click's, so it grows with the opening and not the field. */
public final class TileSet {
    private final BitSet tiles = new BitSet();
    private final int clickedBand;
    private final int blocks;
    private long size;

    public TileSet(int clickedRow, int cols) {
        clickedBand = clickedRow >>> 6;
        blocks = Words.count(cols);
    }

    /** Adds the tiles of a band from one block to another, inclusive. */
    public void add(int band, int firstBlock, int lastBlock) {
        int first = blocks * (band < clickedBand ? 2 * (clickedBand - band) - 1 : 2 * (band - clickedBand));
        for (int tile = tiles.nextClearBit(first + firstBlock);
                tile <= first + lastBlock;
                tile = tiles.nextClearBit(tile)) {
            tiles.set(tile);
            size++;
        }
    }

    public long size() {
        return size;
    }
}

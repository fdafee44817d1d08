package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;

/**
 * Packs the zeros into words of 64 cells, fills whole words at a time, and writes the result back: see {@link TileFill}.
 *
 * <p>Time is linear in the 64×64 tiles that the opening touches. Space is a few bits for each of their cells, and for a
 * large opening 8 bytes a column. It is nearly indifferent to how ragged the opening is, but even the smallest click
 * pays for a tile, which {@link Scanline} does not.
 */
public final class Bitboard extends FloodFill {
    private final Observer observer;

    public Bitboard(Observer observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        FieldTiles tiles = new FieldTiles(field, observer);
        TileFill fill = new TileFill(tiles, observer);
        try {
            fill.seedCell(row, col);
            return fill.finish();
        } finally {
            tiles.unpack();
        }
    }
}

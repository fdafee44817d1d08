package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;

/**
 * Packs the zeros into words of 64 bits, fills a whole word at a time, and mends the field to match: see {@link TileFill}.
 *
 * <p>The field is packed in <em>tiles</em> of 64×64 cells, as the fill reaches them. Time is linear in the tiles that the
 * opening touches. Space is a bit for each of their cells, and 12 bytes a column. A ragged opening
 * costs little more than a smooth one, but even the smallest click must pack a tile, which {@link Scanline} never does.
 */
public final class Bitboard extends FloodFill {
    private final DetailObserver observer;

    public Bitboard(DetailObserver observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        try (FieldTiles tiles = new FieldTiles(field, observer)) {
            return new TileFill(tiles, observer).fillFrom(row, col);
        }
    }
}

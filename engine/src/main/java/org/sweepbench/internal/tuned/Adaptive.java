package org.sweepbench.internal.tuned;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;

/**
 * Uses each of three fills where it is the fastest.
 *
 * <p>Every click starts with its {@link FirstCells}, and then 8×8 <em>windows</em>: see {@link WindowFill}. Neither needs any set-up. Nearly all clicks of a real
 * game end there. An opening of more than some hundreds of cells goes on as {@link Scanline} does, and changes to
 * {@link Bitboard}'s method while that is faster: see {@link SpansOrTiles}.
 *
 * <p>For an opening of k cells, time is O(k). A small click allocates nothing.
 */
public final class Adaptive extends FloodFill {
    private final FloodFill fills;

    public Adaptive(DetailObserver observer) {
        this(new SpansOrTiles(observer), observer);
    }

    /** The same, with another fill for a large opening. */
    public Adaptive(FloodFill large, DetailObserver observer) {
        fills = new FirstCells(new WindowFill(large, observer), observer);
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        return fills.fill(field, row, col);
    }
}

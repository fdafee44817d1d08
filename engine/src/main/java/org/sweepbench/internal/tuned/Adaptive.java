package org.sweepbench.internal.tuned;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;

/**
 * Starts with the fill that needs no set-up, and changes method as the opening grows: see the package's comment.
 *
 * <p>For an opening of k cells, time is O(k). A small click allocates nothing.
 */
public final class Adaptive extends FloodFill {
    private final FloodFill fills;

    public Adaptive(DetailObserver observer) {
        this(new SpansThenTiles(observer), observer);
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

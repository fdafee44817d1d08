package org.sweepbench.internal.tuned;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.spans.SpanFill;

/**
 * Reveals a whole run of zeros at a time, then searches the rows above and below it: see {@link SpanFill}.
 *
 * <p>For an opening of k cells in s runs, time is O(k) and space is O(s). Long runs go at the speed of memory. Short
 * ones each cost a few mispredicted branches, which {@link Bitboard} avoids.
 */
public final class Scanline extends FloodFill {
    private final DetailObserver observer;

    public Scanline(DetailObserver observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        SpanFill spans = new SpanFill(field, observer);
        spans.startAt(row, col);
        while (spans.advance(Integer.MAX_VALUE)) {}
        return spans.revealed();
    }
}

package org.sweepbench.internal.tuned;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;

/**
 * Starts with the fill that needs no set-up, and changes method as the opening grows: see the package's comment.
 *
 * <p>For an opening of k cells, time is O(k). A small click allocates nothing, and loads no class of the later methods.
 */
public class Adaptive extends FloodFill {
    // A field this large is seldom in the cache, so each of a window's eight rows would be a trip to memory.
    private static final long LARGE_FIELD = 1 << 21;

    private final DetailObserver observer;

    public Adaptive(DetailObserver observer) {
        this.observer = observer;
    }

    @Override
    public final long fill(int[][] field, int row, int col) {
        long cells = (long) field.length * field[row].length;
        long tally = cells >= LARGE_FIELD ? FirstCells.fill(field, row, col, 0, observer) : Tally.GAVE_UP;
        if (Tally.gaveUp(tally)) {
            tally = WindowFill.fill(field, row, col, Tally.cells(tally), observer);
        }
        if (!Tally.gaveUp(tally)) {
            return Tally.cells(tally);
        }
        return Tally.cells(tally) + fillLarge(field, row, col, Tally.asksForTiles(tally));
    }

    /** Reveals the rest of an opening that has outgrown its windows, starting in tiles or else in spans. */
    protected long fillLarge(int[][] field, int row, int col, boolean tilesFirst) {
        return new SpansAndTiles(field, observer).fill(row, col, tilesFirst);
    }
}

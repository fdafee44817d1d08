package org.sweepbench.internal.textbook;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;

/**
 * Depth-first search by recursion: reveal this cell, then do the same to each neighbouring zero.
 *
 * <p>For an opening of k cells, time is O(k) and the calls nest up to k deep, which overflows a default stack on an
 * open field of only some thousands of cells. {@code DeepStack} supplies a larger one; {@link DfsStack} needs none.
 */
public final class DfsRecursive extends FloodFill {
    private final Observer observer;

    public DfsRecursive(Observer observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        field[row][col] = REVEALED;
        observer.callEntered(row, col);
        long revealed = 1;
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                if (isZero(field, row + dr, col + dc)) {
                    revealed += fill(field, row + dr, col + dc);
                }
            }
        }
        observer.callReturned(row, col);
        return revealed;
    }
}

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
 *
 * <p>Every open call keeps its variables on the stack, so fewer of them make a faster search. That is why the neighbours
 * come from a table, with one loop variable, and why the count is handed on from call to call.
 */
public final class DfsRecursive extends FloodFill {
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};
    private static final int[] RIGHT = {-1, 0, 1, -1, 1, -1, 0, 1};

    private final Observer observer;

    public DfsRecursive(Observer observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        return fill(field, row, col, 0);
    }

    private int fill(int[][] field, int row, int col, int revealedBefore) {
        field[row][col] = REVEALED;
        observer.callEntered(row, col);
        int revealed = revealedBefore + 1;
        for (int way = 0; way < 8; way++) {
            if (isZero(field, row + DOWN[way], col + RIGHT[way])) {
                revealed = fill(field, row + DOWN[way], col + RIGHT[way], revealed);
            }
        }
        observer.callReturned(row, col);
        return revealed;
    }
}

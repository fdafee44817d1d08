package org.sweepbench.internal.textbook;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;

/**
 * Depth-first search on an explicit stack of {@code int}s: no recursion to overflow, and no object for each cell.
 *
 * <p>For an opening of k cells, time is O(k) and space is O(k), even on an open field, where {@link BfsDeque} keeps only
 * the front of its wave.
 */
public final class DfsStack extends FloodFill {
    private final Observer observer;

    public DfsStack(Observer observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int startRow, int startCol) {
        IntStack stack = new IntStack();
        revealAndPush(field, startRow, startCol, stack);
        long revealed = 0;
        while (!stack.isEmpty()) {
            int col = stack.pop();
            int row = stack.pop();
            observer.cellTaken(row, col);
            revealed++;
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    if (isZero(field, row + dr, col + dc)) {
                        revealAndPush(field, row + dr, col + dc, stack);
                    }
                }
            }
        }
        return revealed;
    }

    private void revealAndPush(int[][] field, int row, int col, IntStack stack) {
        field[row][col] = REVEALED;
        stack.push(row);
        stack.push(col);
        observer.cellQueued(row, col);
    }
}

package org.sweepbench.internal.tuned;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;

/**
 * Reveals an opening's first cells one by one, by recursion, and hands on the rest. A third of a real game's openings are
 * a single cell, and for those even a {@link WindowFill} reads too much.
 */
public final class FirstCells extends FloodFill {
    // A field this large is seldom in the cache, so each of a window's eight rows would be a trip to memory.
    private static final long LARGE_FIELD = 1 << 21;
    private static final int CELLS_ON_A_LARGE_FIELD = 10;

    private final FloodFill successor;
    private final DetailObserver observer;

    public FirstCells(FloodFill successor, DetailObserver observer) {
        this.successor = successor;
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        int most = (long) field.length * field[row].length < LARGE_FIELD ? 1 : CELLS_ON_A_LARGE_FIELD;
        return fillCell(field, row, col, 0, most);
    }

    /** Takes and returns the cells that the click has revealed so far. At an edge, a neighbour is read twice. */
    private long fillCell(int[][] field, int row, int col, long revealedBefore, int most) {
        if (revealedBefore >= most) {
            return revealedBefore + successor.fill(field, row, col);
        }
        field[row][col] = REVEALED;
        observer.cellRevealed(row, col);
        long revealed = revealedBefore + 1;
        int left = Math.max(col - 1, 0);
        int right = Math.min(col + 1, field[row].length - 1);
        for (int near = Math.max(row - 1, 0), last = Math.min(row + 1, field.length - 1); near <= last; near++) {
            int[] cells = field[near];
            revealed = isZero(cells, left) ? fillCell(field, near, left, revealed, most) : revealed;
            revealed = isZero(cells, col) ? fillCell(field, near, col, revealed, most) : revealed;
            revealed = isZero(cells, right) ? fillCell(field, near, right, revealed, most) : revealed;
        }
        return revealed;
    }

    private boolean isZero(int[] cells, int col) {
        observer.cellsRead(1);
        return cells[col] == 0;
    }
}

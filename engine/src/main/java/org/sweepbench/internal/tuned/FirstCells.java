package org.sweepbench.internal.tuned;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import org.sweepbench.internal.fill.DetailObserver;

/** Reveals a small opening's cells one by one, by recursion, which reads fewer rows than a {@link WindowFill}. */
final class FirstCells {
    private static final int MOST_CELLS = 24;

    private FirstCells() {}

    /** Takes and returns the click's {@link Tally}. At an edge, a neighbour is read twice. */
    static long fill(int[][] field, int row, int col, long tallyBefore, DetailObserver observer) {
        if (Tally.leads(tallyBefore) == MOST_CELLS) {
            return tallyBefore | Tally.GAVE_UP;
        }
        field[row][col] = REVEALED;
        observer.cellRevealed(row, col);
        long tally = tallyBefore + Tally.LEAD;
        int left = Math.max(col - 1, 0);
        int right = Math.min(col + 1, field[row].length - 1);
        for (int near = Math.max(row - 1, 0), last = Math.min(row + 1, field.length - 1); near <= last; near++) {
            int[] cells = field[near];
            observer.cellsRead(3);
            tally = cells[left] == 0 ? fill(field, near, left, tally, observer) : tally;
            tally = cells[col] == 0 ? fill(field, near, col, tally, observer) : tally;
            tally = cells[right] == 0 ? fill(field, near, right, tally, observer) : tally;
        }
        if (!Tally.gaveUp(tally)) {
            return tally + 1;
        }
        field[row][col] = 0;
        observer.hiddenAgain(row, col, 1);
        return tally;
    }
}

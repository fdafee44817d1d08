package org.sweepbench.board;

import java.util.Arrays;
import org.sweepbench.internal.grid.Grid;

/** Works out a field's numbers from its mines, a row at a time, in loops that have no branch and so vectorise. */
final class MineCounts {
    private final int[][] field;
    private final int[] column; // mines in this row and the two beside it, by column
    private final int[] toLeft; // column, moved one to the right
    private final int[] toRight; // column, moved one to the left
    private final int[] numbered;

    MineCounts(int[][] field) {
        this.field = field;
        int cols = Grid.cols(field);
        column = new int[cols];
        toLeft = new int[cols];
        toRight = new int[cols];
        numbered = new int[cols];
    }

    /** What the row should hold: its mines, and the right number everywhere else. The next call reuses the array. */
    int[] numbered(int row) {
        int cols = column.length;
        if (cols == 0) {
            return numbered;
        }
        int[] cells = field[row];
        Arrays.fill(column, 0);
        for (int near = Math.max(row - 1, 0); near <= Math.min(row + 1, field.length - 1); near++) {
            addMines(field[near], column);
        }
        System.arraycopy(column, 0, toLeft, 1, cols - 1);
        System.arraycopy(column, 1, toRight, 0, cols - 1);
        for (int col = 0; col < cols; col++) {
            numbered[col] = (toLeft[col] + column[col] + toRight[col]) | mineMask(cells[col]);
        }
        return numbered;
    }

    private static void addMines(int[] cells, int[] counts) {
        for (int col = 0; col < counts.length; col++) {
            counts[col] -= mineMask(cells[col]);
        }
    }

    /** -1, which is all ones, for a mine, and 0 for anything else. */
    private static int mineMask(int cell) {
        return (cell & ~(cell + 1)) >> 31;
    }
}

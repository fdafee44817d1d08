package org.sweepbench.internal.threaded;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Arrays;

/**
 * Tells whether an opening is small, by revealing it up to a limit and hiding it again. That takes about as long as
 * revealing it for good, where starting a thread would take as long as some thousands of cells.
 */
final class SmallOpening {
    private static final int INTS_FOR_A_BLOCK = 2 * 9;

    private SmallOpening() {}

    /** Whether the opening at a zero has at most so many cells. */
    static boolean isAt(int[][] field, int startRow, int startCol, int mostCells) {
        int[] found = new int[64]; // the row and column of each cell that was revealed, which is also the queue
        found[0] = startRow;
        found[1] = startCol;
        int size = 2;
        field[startRow][startCol] = REVEALED;
        for (int next = 0; next < size && size <= 2 * mostCells; next += 2) {
            if (found.length - size < INTS_FOR_A_BLOCK) {
                found = Arrays.copyOf(found, 4 * found.length);
            }
            int row = found[next];
            int col = found[next + 1];
            if (row > 0) {
                size = revealBeside(field[row - 1], row - 1, col, found, size);
            }
            size = revealBeside(field[row], row, col, found, size);
            if (row < field.length - 1) {
                size = revealBeside(field[row + 1], row + 1, col, found, size);
            }
        }
        for (int at = 0; at < size; at += 2) {
            field[found[at]][found[at + 1]] = 0;
        }
        return size <= 2 * mostCells;
    }

    private static int revealBeside(int[] cells, int row, int col, int[] found, int size) {
        return reveal(
                cells, row, col + 1, found, reveal(cells, row, col, found, reveal(cells, row, col - 1, found, size)));
    }

    private static int reveal(int[] cells, int row, int col, int[] found, int size) {
        if (col < 0 || col >= cells.length || cells[col] != 0) {
            return size;
        }
        cells[col] = REVEALED;
        found[size] = row;
        found[size + 1] = col;
        return size + 2;
    }
}

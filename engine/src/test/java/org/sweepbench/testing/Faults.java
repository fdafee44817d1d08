package org.sweepbench.testing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.sweepbench.board.Cell;
import org.sweepbench.strategy.RevealStrategy;

/** Wrong solutions of the kinds that learners write, planted to show that the suite can fail. */
public final class Faults {
    public static final RevealStrategy EVERY_ZERO = (field, row, col) -> {
        List<Cell> zeros = field[row][col] == 0 ? Grids.cells(field, (r, c) -> field[r][c] == 0) : List.of();
        zeros.forEach(cell -> field[cell.row()][cell.col()] = -2);
        return zeros.size();
    };

    public static final RevealStrategy FOUR_NEIGHBOURS = (field, row, col) -> search(field, row, col, false, false);

    public static final RevealStrategy WRAPS_AT_EDGE = (field, row, col) -> search(field, row, col, true, true);

    /** The same search with neither fault, which shows that the faults are what gets caught. */
    public static final RevealStrategy NO_FAULT = (field, row, col) -> search(field, row, col, true, false);

    private Faults() {}

    private static long search(int[][] field, int row, int col, boolean diagonals, boolean wraps) {
        int cols = field[0].length;
        Deque<Cell> waiting = new ArrayDeque<>(List.of(new Cell(row, col)));
        long count = 0;
        while (!waiting.isEmpty()) {
            Cell cell = waiting.pop();
            int r = cell.row() + (wraps ? Math.floorDiv(cell.col(), cols) : 0);
            int c = wraps ? Math.floorMod(cell.col(), cols) : cell.col();
            if (r >= 0 && r < field.length && c >= 0 && c < cols && field[r][c] == 0) {
                field[r][c] = -2;
                count++;
                for (int i = 0; i < 9; i++) {
                    if (diagonals || i % 2 == 1) {
                        waiting.push(new Cell(r + i / 3 - 1, c + i % 3 - 1));
                    }
                }
            }
        }
        return count;
    }
}

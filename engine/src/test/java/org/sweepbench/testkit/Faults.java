package org.sweepbench.testkit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;
import org.sweepbench.board.Cell;
import org.sweepbench.strategy.RevealStrategy;

/** Wrong solutions of the kinds that learners write, planted to show that the suite can fail. */
public final class Faults {
    public static final RevealStrategy EVERY_ZERO = (field, row, col) -> {
        List<Cell> zeros = field[row][col] == 0 ? Grids.cells(field, (r, c) -> field[r][c] == 0) : List.of();
        zeros.forEach(cell -> field[cell.row()][cell.col()] = -2);
        return zeros.size();
    };

    public static final RevealStrategy FOUR_NEIGHBOURS =
            neverSteps((from, to) -> from.row() != to.row() && from.col() != to.col());

    public static final RevealStrategy WRAPS_AT_EDGE =
            (field, row, col) -> search(field, new Cell(row, col), (from, to) -> false, true);

    /** The same search with no fault, which shows that the faults are what gets caught. */
    public static final RevealStrategy NO_FAULT = neverSteps((from, to) -> false);

    private Faults() {}

    /** A search that leaves out some steps from a cell to its neighbour. */
    public static RevealStrategy neverSteps(BiPredicate<Cell, Cell> leftOut) {
        return (field, row, col) -> search(field, new Cell(row, col), leftOut, false);
    }

    private static long search(int[][] field, Cell click, BiPredicate<Cell, Cell> leftOut, boolean wraps) {
        int cols = field[0].length;
        Deque<Cell> waiting = new ArrayDeque<>(List.of(click));
        long count = 0;
        while (!waiting.isEmpty()) {
            Cell cell = waiting.pop();
            int r = cell.row() + (wraps ? Math.floorDiv(cell.col(), cols) : 0);
            int c = wraps ? Math.floorMod(cell.col(), cols) : cell.col();
            if (r >= 0 && r < field.length && c >= 0 && c < cols && field[r][c] == 0) {
                field[r][c] = -2;
                count++;
                for (int i = 0; i < 9; i++) {
                    Cell next = new Cell(r + i / 3 - 1, c + i % 3 - 1);
                    if (!leftOut.test(cell, next)) {
                        waiting.push(next);
                    }
                }
            }
        }
        return count;
    }
}

package org.sweepbench.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import org.sweepbench.board.Cell;

/** Small operations on fields, for tests. */
public final class Grids {
    private Grids() {}

    public static int[][] of(int rows, int cols, IntBinaryOperator cell) {
        int[][] field = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                field[row][col] = cell.applyAsInt(row, col);
            }
        }
        return field;
    }

    /** A field from a mine map whose rows are split by slashes. */
    public static int[][] fromMap(String map) {
        String[] rows = map.split("/", -1);
        return Oracle.numbered(of(rows.length, rows[0].length(), (r, c) -> rows[r].charAt(c) == '*' ? -1 : 0));
    }

    public static int[][] copy(int[][] field) {
        int[][] copy = new int[field.length][];
        Arrays.setAll(copy, row -> field[row].clone());
        return copy;
    }

    public static int[][] transposed(int[][] field) {
        return of(field[0].length, field.length, (row, col) -> field[col][row]);
    }

    public static int[][] mirrored(int[][] field) {
        return of(field.length, field[0].length, (row, col) -> field[row][field[0].length - 1 - col]);
    }

    /** The cells that pass a test, in reading order. */
    public static List<Cell> cells(int[][] field, BiPredicate<Integer, Integer> test) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (test.test(row, col)) {
                    cells.add(new Cell(row, col));
                }
            }
        }
        return cells;
    }

    public static long count(int[][] field, int value) {
        long count = 0;
        for (int[] row : field) {
            for (int cell : row) {
                count += cell == value ? 1 : 0;
            }
        }
        return count;
    }

    /** Fails at the first cell that differs, which says more than two printed boards would. */
    public static void assertSame(String who, int[][] actual, int[][] expected) {
        if (actual.length != expected.length) {
            throw new AssertionError(who + ": has " + actual.length + " rows, not " + expected.length);
        }
        for (int row = 0; row < expected.length; row++) {
            int col = Arrays.mismatch(actual[row], expected[row]);
            if (col >= 0) {
                throw new WrongCell(who, new Cell(row, col), actual, expected);
            }
        }
    }

    public static void assertCount(String who, long actual, long expected) {
        if (actual != expected) {
            throw new AssertionError(who + ", the count is " + actual + ", not " + expected);
        }
    }

    /** Keeps both boards, for a {@link Picture}. */
    static final class WrongCell extends AssertionError {
        private static final long serialVersionUID = 1;

        final transient Cell cell;
        final transient int[][] actual;
        final transient int[][] expected;

        WrongCell(String who, Cell cell, int[][] actual, int[][] expected) {
            super("%s, cell %s holds %d, not %d"
                    .formatted(who, cell, actual[cell.row()][cell.col()], expected[cell.row()][cell.col()]));
            this.cell = cell;
            this.actual = actual;
            this.expected = expected;
        }
    }
}

package org.sweepbench.internal.grid;

import java.util.Objects;

/** Cell values and argument checks for an {@code int[][]} field. */
public final class Grid {
    public static final int MINE = -1;
    public static final int REVEALED = -2;

    private Grid() {}

    /** Whether the cell is on the field and holds a zero that no click has revealed. */
    public static boolean isZero(int[][] field, int row, int col) {
        return row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0;
    }

    /** The length of the first row, or 0 without one. */
    public static int cols(int[][] field) {
        return field.length == 0 ? 0 : Objects.requireNonNull(field[0], "row 0 is null").length;
    }

    /** For a field that is only read, whose rows may be one array. */
    public static void checkRectangular(int[][] field) {
        int cols = cols(Objects.requireNonNull(field, "the field is null"));
        for (int row = 1; row < field.length; row++) {
            int[] cells = field[row];
            if (cells == null) {
                throw new NullPointerException("row " + row + " is null");
            }
            if (cells.length != cols) {
                throw new IllegalArgumentException(
                        "the field is ragged: row " + row + " has " + cells.length + " cells, row 0 has " + cols);
            }
        }
    }

    /** Also refuses two rows that are one array, unless they have no cell. */
    public static void checkWritable(int[][] field) {
        checkRectangular(field);
        if (cols(field) > 0) {
            SharedRows.refuse(field);
        }
    }

    /** Checks the height and the first row's length; {@link #checkWritable} covers the other rows. */
    public static void checkSize(int[][] field, int rows, int cols) {
        if (Objects.requireNonNull(field, "the field is null").length != rows || cols(field) != cols) {
            throw new IllegalArgumentException(
                    "the field is " + field.length + "x" + cols(field) + ", not " + rows + "x" + cols);
        }
    }

    public static void checkSides(int rows, int cols) {
        if (rows < 1 || cols < 1) {
            throw new IllegalArgumentException(
                    "a board needs a row and a column, but " + rows + "x" + cols + " was asked for");
        }
    }

    public static void checkCell(int[][] field, int row, int col) {
        checkCell(field.length, cols(field), row, col);
    }

    public static void checkCell(int rows, int cols, int row, int col) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) {
            throw new IndexOutOfBoundsException(
                    "cell " + row + "," + col + " is off the " + rows + "x" + cols + " board");
        }
    }
}

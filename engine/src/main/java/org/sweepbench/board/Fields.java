package org.sweepbench.board;

import static org.sweepbench.internal.grid.Grid.MINE;
import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Arrays;
import java.util.Optional;
import org.sweepbench.internal.grid.Grid;

/** Makes {@code int[][]} fields whose numbers agree with their mines. */
public final class Fields {
    private Fields() {}

    /**
     * {@return a new field with these mines, and the numbers that follow from them}
     *
     * @param rows the height
     * @param cols the width
     * @param mines where the mines are; a repeated cell is one mine
     * @throws IllegalArgumentException if a side is less than 1
     * @throws IndexOutOfBoundsException if a mine is off the board
     */
    public static int[][] withMines(int rows, int cols, Iterable<Cell> mines) {
        Grid.checkSides(rows, cols);
        int[][] field = new int[rows][cols];
        for (Cell mine : mines) {
            Grid.checkCell(rows, cols, mine.row(), mine.col());
            field[mine.row()][mine.col()] = MINE;
        }
        return numberFromMines(field);
    }

    /**
     * {@return a new field with exactly this many mines, every placement being equally likely}
     *
     * @param rows the height
     * @param cols the width
     * @param mines how many mines
     * @param seed picks the board, the same one in every release
     * @throws IllegalArgumentException if a side is less than 1, or the mines do not fit
     */
    public static int[][] random(int rows, int cols, long mines, long seed) {
        return new MinePlacer(rows, cols).place(mines, seed);
    }

    /**
     * {@return a new field like {@link #random(int, int, long, long)}'s, with a zero at the first click}
     *
     * @param rows the height
     * @param cols the width
     * @param mines how many mines
     * @param seed picks the board, the same one in every release
     * @param firstClick a cell to keep free of mines, with its neighbours
     * @throws IllegalArgumentException if a side is less than 1, or the mines do not fit in the other cells
     * @throws IndexOutOfBoundsException if the first click is off the board
     */
    public static int[][] random(int rows, int cols, long mines, long seed, Cell firstClick) {
        return new MinePlacer(rows, cols).keepingClear(firstClick).place(mines, seed);
    }

    /**
     * Overwrites every cell that is not a mine with its number of neighbouring mines.
     *
     * @param field the field, changed in place
     * @return {@code field} itself
     * @throws IllegalArgumentException if the field is ragged, or two rows are one array
     */
    public static int[][] numberFromMines(int[][] field) {
        Grid.checkWritable(field);
        MineCounts counts = new MineCounts(field);
        for (int row = 0; row < field.length; row++) {
            System.arraycopy(counts.numbered(row), 0, field[row], 0, field[row].length);
        }
        return field;
    }

    /**
     * {@return the first cell, in reading order, whose number disagrees with the mines around it} A revealed cell counts
     * as 0.
     *
     * @param field the field
     * @throws IllegalArgumentException if the field is ragged
     */
    public static Optional<Cell> firstWrongNumber(int[][] field) {
        Grid.checkRectangular(field);
        MineCounts counts = new MineCounts(field);
        for (int row = 0; row < field.length; row++) {
            int[] cells = field[row];
            int[] right = counts.numbered(row);
            for (int col = Arrays.mismatch(cells, right); col >= 0 && col < cells.length; col++) {
                if (right[col] != (cells[col] == REVEALED ? 0 : cells[col])) {
                    return Optional.of(new Cell(row, col));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * {@return a copy that shares no row with the field}
     *
     * @param field the field
     */
    public static int[][] copy(int[][] field) {
        return Arrays.stream(field).map(int[]::clone).toArray(int[][]::new);
    }
}

package org.sweepbench.internal.textbook;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.strategy.PreparedField;

/** A labelled field in which the cells of each opening form a ring, so that a click looks at no other cell. */
final class Rings implements PreparedField {
    private static final int NONE = -1;

    private final int[][] field;
    private final int cols;
    private final int[] next; // next[cell] is the one after it in its ring; cells are numbered in reading order

    /** {@code setAt} gives a zero's set, from its row and column, as a number below {@code sets}. */
    Rings(int[][] field, int sets, IntBinaryOperator setAt) {
        this.field = field;
        cols = Grid.cols(field);
        next = new int[field.length * cols];
        int[] latest = new int[sets]; // the cell that each set's ring gained last
        Arrays.fill(latest, NONE);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col] == 0) {
                    int cell = row * cols + col;
                    int set = setAt.applyAsInt(row, col);
                    int before = latest[set] == NONE ? cell : latest[set];
                    next[cell] = next[before];
                    next[before] = cell;
                    latest[set] = cell;
                }
            }
        }
    }

    @Override
    public long reveal(int row, int col) {
        Grid.checkCell(field, row, col);
        long revealed = 0;
        for (int cell = row * cols + col; field[cell / cols][cell % cols] == 0; cell = next[cell]) {
            field[cell / cols][cell % cols] = Grid.REVEALED;
            revealed++;
        }
        return revealed;
    }
}

package org.sweepbench.bench.contender;

import org.sweepbench.board.Fields;

/** A board kept as an {@code int[][]}, and restored from the original. */
public abstract class FieldArena implements Arena.BoardOnly {
    protected final int[][] field;
    private final int[][] original;

    protected FieldArena(int[][] original) {
        this.original = original;
        this.field = Fields.copy(original);
    }

    @Override
    public final void restore() {
        for (int row = 0; row < field.length; row++) {
            System.arraycopy(original[row], 0, field[row], 0, field[row].length);
        }
    }

    @Override
    public final boolean isRevealed(int row, int col) {
        return field[row][col] != original[row][col];
    }
}

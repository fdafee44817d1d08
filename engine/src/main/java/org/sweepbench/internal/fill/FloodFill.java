package org.sweepbench.internal.fill;

import org.sweepbench.internal.grid.Grid;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** A strategy that spreads from the click. This class checks the arguments, so a subclass is only its algorithm. */
public abstract class FloodFill implements RevealStrategy {
    /** Reveals the opening at a cell that is known to be a zero of a rectangular field, and returns its size. */
    public abstract long fill(int[][] field, int row, int col);

    @Override
    public final long reveal(int[][] field, int row, int col) {
        Grid.checkWritable(field);
        return click(field, row, col);
    }

    @Override
    public final PreparedField prepare(int[][] field) {
        Grid.checkWritable(field);
        return (row, col) -> click(field, row, col);
    }

    private long click(int[][] field, int row, int col) {
        Grid.checkCell(field, row, col);
        return field[row][col] == 0 ? fill(field, row, col) : 0;
    }
}

package org.sweepbench.board;

import java.util.ArrayList;
import java.util.List;
import org.sweepbench.internal.grid.Grid;

/** Places an exact number of mines uniformly, by Floyd's sampling: one draw for each mine, however full the board. */
final class MinePlacer {
    private final int rows;
    private final int cols;
    private final List<Long> clear = new ArrayList<>(); // cell numbers that take no mine, ascending

    MinePlacer(int rows, int cols) {
        Grid.checkSides(rows, cols);
        this.rows = rows;
        this.cols = cols;
    }

    MinePlacer keepingClear(Cell click) {
        Grid.checkCell(rows, cols, click.row(), click.col());
        for (int row = Math.max(click.row() - 1, 0); row <= Math.min(click.row() + 1, rows - 1); row++) {
            for (int col = Math.max(click.col() - 1, 0); col <= Math.min(click.col() + 1, cols - 1); col++) {
                clear.add((long) row * cols + col);
            }
        }
        return this;
    }

    int[][] place(long mines, long seed) {
        long places = (long) rows * cols - clear.size();
        if (mines < 0 || mines > places) {
            throw new IllegalArgumentException(
                    "a " + rows + "x" + cols + " board" + (clear.isEmpty() ? "" : " whose first click opens")
                            + " holds 0 to " + places + " mines, not " + mines);
        }
        int[][] field = new int[rows][cols];
        SplitMix draws = new SplitMix(seed);
        for (long newest = places - mines; newest < places; newest++) {
            if (!tryPlace(field, draws.nextBelow(newest + 1))) {
                tryPlace(field, newest);
            }
        }
        return Fields.numberFromMines(field);
    }

    private boolean tryPlace(int[][] field, long place) {
        long cell = place;
        for (long skipped : clear) {
            if (cell >= skipped) {
                cell++;
            }
        }
        int[] cells = field[(int) (cell / cols)];
        int col = (int) (cell % cols);
        boolean free = cells[col] != Grid.MINE;
        cells[col] = Grid.MINE;
        return free;
    }
}

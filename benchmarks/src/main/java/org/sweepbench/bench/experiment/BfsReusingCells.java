package org.sweepbench.bench.experiment;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sweepbench.internal.fill.FloodFill;

/** {@link BfsWithoutHooks} with one change: a cell's object is used again once the search is done with it. */
public final class BfsReusingCells extends FloodFill {
    @Override
    public long fill(int[][] field, int row, int col) {
        Deque<int[]> queue = new ArrayDeque<>();
        Deque<int[]> spare = new ArrayDeque<>();
        revealAndQueue(field, row, col, queue, spare);
        long revealed = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            revealed++;
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    if (isZero(field, cell[0] + dr, cell[1] + dc)) {
                        revealAndQueue(field, cell[0] + dr, cell[1] + dc, queue, spare);
                    }
                }
            }
            spare.addLast(cell);
        }
        return revealed;
    }

    private void revealAndQueue(int[][] field, int row, int col, Deque<int[]> queue, Deque<int[]> spare) {
        field[row][col] = REVEALED;
        int[] cell = spare.isEmpty() ? new int[2] : spare.removeLast();
        cell[0] = row;
        cell[1] = col;
        queue.addLast(cell);
    }
}

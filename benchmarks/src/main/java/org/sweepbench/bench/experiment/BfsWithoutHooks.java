package org.sweepbench.bench.experiment;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sweepbench.internal.fill.FloodFill;

/** {@code BfsDeque} line for line, less its observer. A test keeps them so. */
public final class BfsWithoutHooks extends FloodFill {
    @Override
    public long fill(int[][] field, int row, int col) {
        Deque<int[]> queue = new ArrayDeque<>();
        revealAndQueue(field, row, col, queue);
        long revealed = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            revealed++;
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    if (isZero(field, cell[0] + dr, cell[1] + dc)) {
                        revealAndQueue(field, cell[0] + dr, cell[1] + dc, queue);
                    }
                }
            }
        }
        return revealed;
    }

    private void revealAndQueue(int[][] field, int row, int col, Deque<int[]> queue) {
        field[row][col] = REVEALED;
        queue.addLast(new int[] {row, col});
    }
}

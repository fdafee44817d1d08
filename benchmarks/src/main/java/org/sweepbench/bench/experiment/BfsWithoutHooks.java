package org.sweepbench.bench.experiment;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sweepbench.internal.fill.FloodFill;

/** {@code BfsDeque} line for line, less its observer. A test keeps them so. */
public final class BfsWithoutHooks extends FloodFill {
    @Override
    public long fill(int[][] field, int startRow, int startCol) {
        Deque<int[]> queue = new ArrayDeque<>();
        field[startRow][startCol] = REVEALED;
        queue.addLast(new int[] {startRow, startCol});
        long revealed = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            int row = cell[0];
            int col = cell[1];
            revealed++;
            visit(field, row - 1, col - 1, queue);
            visit(field, row - 1, col, queue);
            visit(field, row - 1, col + 1, queue);
            visit(field, row, col - 1, queue);
            visit(field, row, col + 1, queue);
            visit(field, row + 1, col - 1, queue);
            visit(field, row + 1, col, queue);
            visit(field, row + 1, col + 1, queue);
        }
        return revealed;
    }

    private void visit(int[][] field, int row, int col, Deque<int[]> queue) {
        if (isZero(field, row, col)) {
            field[row][col] = REVEALED;
            queue.addLast(new int[] {row, col});
        }
    }
}

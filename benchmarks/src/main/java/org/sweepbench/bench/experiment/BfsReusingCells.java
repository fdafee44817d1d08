package org.sweepbench.bench.experiment;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sweepbench.internal.fill.FloodFill;

/** {@link BfsWithoutHooks} with one change: a cell's object is used again once the search is done with it. */
public final class BfsReusingCells extends FloodFill {
    @Override
    public long fill(int[][] field, int startRow, int startCol) {
        Deque<int[]> queue = new ArrayDeque<>();
        Deque<int[]> spare = new ArrayDeque<>();
        field[startRow][startCol] = REVEALED;
        queue.addLast(new int[] {startRow, startCol});
        long revealed = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            int row = cell[0];
            int col = cell[1];
            spare.addLast(cell);
            revealed++;
            visit(field, row - 1, col - 1, queue, spare);
            visit(field, row - 1, col, queue, spare);
            visit(field, row - 1, col + 1, queue, spare);
            visit(field, row, col - 1, queue, spare);
            visit(field, row, col + 1, queue, spare);
            visit(field, row + 1, col - 1, queue, spare);
            visit(field, row + 1, col, queue, spare);
            visit(field, row + 1, col + 1, queue, spare);
        }
        return revealed;
    }

    private void visit(int[][] field, int row, int col, Deque<int[]> queue, Deque<int[]> spare) {
        if (isZero(field, row, col)) {
            field[row][col] = REVEALED;
            int[] cell = spare.isEmpty() ? new int[2] : spare.removeLast();
            cell[0] = row;
            cell[1] = col;
            queue.addLast(cell);
        }
    }
}

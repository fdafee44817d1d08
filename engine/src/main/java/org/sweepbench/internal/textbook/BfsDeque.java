package org.sweepbench.internal.textbook;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;

/**
 * Breadth-first search: the opening spreads from the click as a wave. The baseline of every ratio.
 *
 * <p>A cell is marked when it is queued. Marking it when it is dequeued would let each of its neighbours queue it again.
 * The eight neighbours are written out, since loops over them take about twice as long.
 *
 * <p>For an opening of k cells, time is O(k). Space is the wave's front: O(√k) on an open field, O(k) at worst. Take
 * from the other end of the deque, and this is {@link DfsStack}.
 */
public final class BfsDeque extends FloodFill {
    private final Observer observer;

    public BfsDeque(Observer observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int startRow, int startCol) {
        Deque<int[]> queue = new ArrayDeque<>();
        field[startRow][startCol] = REVEALED;
        queue.addLast(new int[] {startRow, startCol});
        observer.cellQueued(startRow, startCol);
        long revealed = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            observer.cellTaken(cell[0], cell[1]);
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
            observer.cellQueued(row, col);
        }
    }
}

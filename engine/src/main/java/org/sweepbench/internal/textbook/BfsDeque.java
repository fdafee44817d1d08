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
    public long fill(int[][] field, int row, int col) {
        Deque<int[]> queue = new ArrayDeque<>();
        revealAndQueue(field, row, col, queue);
        long revealed = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            observer.cellTaken(cell[0], cell[1]);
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
        observer.cellQueued(row, col);
    }
}

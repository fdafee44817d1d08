package org.sweepbench.internal.textbook;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;

/**
 * Depth-first search on an explicit stack of {@code int}s: no recursion to overflow, and no object for each cell.
 *
 * <p>For an opening of k cells, time is O(k) and space is O(k), even on an open field, where {@link BfsDeque} keeps only
 * the front of its wave.
 */
public final class DfsStack extends FloodFill {
    private final Observer observer;

    public DfsStack(Observer observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int startRow, int startCol) {
        CellStack stack = new CellStack();
        field[startRow][startCol] = REVEALED;
        stack.push(startRow, startCol);
        observer.cellQueued(startRow, startCol);
        long revealed = 0;
        while (!stack.isEmpty()) {
            int col = stack.pop();
            int row = stack.pop();
            observer.cellTaken(row, col);
            revealed++;
            stack.makeRoomForNeighbours();
            visit(field, row - 1, col - 1, stack);
            visit(field, row - 1, col, stack);
            visit(field, row - 1, col + 1, stack);
            visit(field, row, col - 1, stack);
            visit(field, row, col + 1, stack);
            visit(field, row + 1, col - 1, stack);
            visit(field, row + 1, col, stack);
            visit(field, row + 1, col + 1, stack);
        }
        return revealed;
    }

    private void visit(int[][] field, int row, int col, CellStack stack) {
        if (isZero(field, row, col)) {
            field[row][col] = REVEALED;
            stack.push(row, col);
            observer.cellQueued(row, col);
        }
    }
}

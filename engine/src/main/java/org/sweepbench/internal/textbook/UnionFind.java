package org.sweepbench.internal.textbook;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/**
 * Union-find: label every opening in one pass over the board, and a click only walks the members of one set.
 *
 * <p>For a board of n cells, labelling takes O(n α(n)) time and 12n bytes, however small the opening. A click on a
 * prepared field then takes O(k) for an opening of k cells, with no search. Cells are numbered by an {@code int}, which
 * limits a board to {@value #MAX_CELLS} cells.
 */
public final class UnionFind implements RevealStrategy {
    private static final int MAX_CELLS = 2_000_000_000;

    private final DetailObserver observer;

    public UnionFind(DetailObserver observer) {
        this.observer = observer;
    }

    @Override
    public long reveal(int[][] field, int row, int col) {
        Grid.checkWritable(field);
        Grid.checkCell(field, row, col);
        return field[row][col] == 0 ? revealSet(field, label(field), row, col) : 0;
    }

    @Override
    public PreparedField prepare(int[][] field) {
        Grid.checkWritable(field);
        DisjointSets sets = label(field);
        return (row, col) -> {
            Grid.checkCell(field, row, col);
            return field[row][col] == 0 ? revealSet(field, sets, row, col) : 0;
        };
    }

    /** How many cells there are to label. Each needs an {@code int} for a name, so a larger board is refused. */
    static int cellCount(int rows, int cols) {
        if ((long) rows * cols > MAX_CELLS) {
            throw new IllegalArgumentException("union-find labels at most " + MAX_CELLS + " cells; use adaptive");
        }
        return rows * cols;
    }

    private DisjointSets label(int[][] field) {
        int cols = Grid.cols(field);
        DisjointSets sets = new DisjointSets(cellCount(field.length, cols), observer);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                boolean zero = field[row][col] == 0;
                observer.cellScanned(row, col, zero);
                if (zero) {
                    joinEarlierNeighbours(field, sets, row, col);
                }
            }
        }
        return sets;
    }

    /** The other four neighbours will join this cell when their own turn comes. */
    private static void joinEarlierNeighbours(int[][] field, DisjointSets sets, int row, int col) {
        int cols = field[row].length;
        int cell = row * cols + col;
        if (isZero(field, row, col - 1)) {
            sets.union(cell - 1, cell);
        }
        for (int dc = -1; dc <= 1; dc++) {
            if (isZero(field, row - 1, col + dc)) {
                sets.union(cell - cols + dc, cell);
            }
        }
    }

    private long revealSet(int[][] field, DisjointSets sets, int row, int col) {
        int cols = field[row].length;
        int clicked = row * cols + col;
        long revealed = 0;
        int cell = clicked;
        do {
            field[cell / cols][cell % cols] = REVEALED;
            observer.memberRevealed(cell / cols, cell % cols);
            revealed++;
            cell = sets.nextMember(cell);
        } while (cell != clicked);
        return revealed;
    }
}

package org.sweepbench.internal.textbook;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/**
 * Union-find, as two-pass labelling. The first pass gives each zero a label, and joins the sets of two labels that meet.
 * The second reveals every cell whose label is in the clicked cell's set.
 *
 * <p>For a board of n cells, a click takes O(n α(n)) time and O(n) space, however small the opening. On a prepared
 * field, {@link Rings} makes it O(k) for an opening of k cells. Those number the cells by an {@code int}, which limits a
 * board to {@value #MAX_CELLS} cells.
 */
public final class UnionFind implements RevealStrategy {
    private static final int MAX_CELLS = 2_000_000_000;
    private static final int WALL = 0; // the label of all that is no zero

    private final DetailObserver observer;

    public UnionFind(DetailObserver observer) {
        this.observer = observer;
    }

    @Override
    public long reveal(int[][] field, int row, int col) {
        Grid.checkWritable(field);
        Grid.checkCell(field, row, col);
        if (field[row][col] != 0) {
            return 0;
        }
        DisjointSets sets = new DisjointSets(observer);
        return revealSet(field, label(field, sets), sets, row, col);
    }

    @Override
    public PreparedField prepare(int[][] field) {
        Grid.checkWritable(field);
        DisjointSets sets = new DisjointSets(observer);
        int[][] labels = label(field, sets);
        return new Rings(field, sets.count(), (row, col) -> sets.find(labels[row + 1][col + 1]));
    }

    /** Cell (row, col) has its label at [row + 1][col + 1]. That leaves a border of walls, and so needs no bounds test. */
    private int[][] label(int[][] field, DisjointSets sets) {
        checkSize(field.length, Grid.cols(field));
        int[][] labels = new int[field.length + 1][Grid.cols(field) + 2];
        sets.add(); // for WALL
        for (int row = 0; row < field.length; row++) {
            labelRow(field[row], row, labels[row], labels[row + 1], sets);
        }
        return labels;
    }

    /**
     * A zero above a cell touches its other three earlier neighbours, so it is in their set already. Only the upper right
     * one can be in another set than those on the left (Wu, Otoo and Suzuki).
     */
    private void labelRow(int[] cells, int row, int[] above, int[] level, DisjointSets sets) {
        for (int col = 0; col < cells.length; col++) {
            boolean zero = cells[col] == 0;
            observer.cellScanned(row, col, zero);
            if (zero) {
                int label = above[col + 1];
                if (label == WALL) {
                    int left = level[col] != WALL ? level[col] : above[col];
                    int right = above[col + 2];
                    if (left != WALL && right != WALL) {
                        sets.union(left, right);
                    }
                    label = left != WALL ? left : right != WALL ? right : sets.add();
                }
                level[col + 1] = label;
                observer.cellLabelled(label);
            }
        }
    }

    private long revealSet(int[][] field, int[][] labels, DisjointSets sets, int clickedRow, int clickedCol) {
        int clickedSet = sets.find(labels[clickedRow + 1][clickedCol + 1]);
        boolean[] isInTheSet = new boolean[sets.count()];
        for (int label = 0; label < isInTheSet.length; label++) {
            isInTheSet[label] = sets.find(label) == clickedSet;
        }
        // The clicked cell comes first, as it does in the searches.
        field[clickedRow][clickedCol] = REVEALED;
        observer.memberRevealed(clickedRow, clickedCol);
        labels[clickedRow + 1][clickedCol + 1] = WALL;
        long revealed = 1;
        for (int row = 0; row < field.length; row++) {
            int[] cells = field[row];
            int[] level = labels[row + 1];
            for (int col = 0; col < cells.length; col++) {
                if (isInTheSet[level[col + 1]]) {
                    cells[col] = REVEALED;
                    observer.memberRevealed(row, col);
                    revealed++;
                }
            }
        }
        return revealed;
    }

    static void checkSize(int rows, int cols) {
        if ((long) rows * cols > MAX_CELLS) {
            throw new IllegalArgumentException("union-find labels at most " + MAX_CELLS + " cells; use adaptive");
        }
    }
}

package org.sweepbench.testing;

import java.util.Arrays;
import org.sweepbench.strategy.RevealStrategy;

/** A field and a click on it. The field is never changed: each use takes a copy. */
public final class Scenario {
    private final int[][] field;
    public final int row;
    public final int col;
    private int[][] expected;
    private long expectedCount;

    public Scenario(int[][] field, int row, int col) {
        this.field = field;
        this.row = row;
        this.col = col;
    }

    public int[][] field() {
        return Grids.copy(field);
    }

    public int[][] expected() {
        if (expected == null) {
            expected = Oracle.afterClick(field, row, col);
            expectedCount = Grids.count(field, 0) - Grids.count(expected, 0);
        }
        return expected;
    }

    /** The same click on the board turned on its side, with the answer turned too. */
    Scenario transposed() {
        Scenario turned = new Scenario(Grids.transposed(field), col, row);
        turned.expected = Grids.transposed(expected());
        turned.expectedCount = expectedCount;
        return turned;
    }

    public long expectedCount() {
        expected();
        return expectedCount;
    }

    /** The contract: the strategy leaves the oracle's field, and returns the oracle's count. */
    public void check(String name, RevealStrategy strategy) {
        int[][] actual = field();
        long count = strategy.reveal(actual, row, col);
        Grids.assertSame(name, actual, expected());
        if (count != expectedCount()) { // nine million calls are too many to build an assertion for each
            throw new AssertionError(name + ": counted " + count + " cells, not " + expectedCount());
        }
    }

    @Override
    public String toString() {
        String size = field.length + "x" + field[0].length;
        return "click " + row + "," + col + " on "
                + (field.length * field[0].length <= 400 ? Arrays.deepToString(field) : size);
    }
}

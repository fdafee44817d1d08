package org.sweepbench.testkit;

import java.util.function.Consumer;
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

    /** A scenario whose answer is given, and not the oracle's. */
    Scenario(int[][] field, int row, int col, int[][] expected) {
        this(field, row, col);
        expect(expected);
    }

    public int[][] field() {
        return Grids.copy(field);
    }

    public int[][] expected() {
        if (expected == null) {
            expect(Oracle.afterClick(field, row, col));
        }
        return expected;
    }

    private void expect(int[][] answer) {
        expected = answer;
        expectedCount = Grids.count(field, 0) - Grids.count(answer, 0);
    }

    /** The same click on the board turned on its side, with the answer turned too. */
    Scenario transposed() {
        return new Scenario(Grids.transposed(field), col, row, Grids.transposed(expected()));
    }

    public long expectedCount() {
        expected();
        return expectedCount;
    }

    /** The contract: the strategy leaves the oracle's field, and returns the oracle's count. */
    public void check(String name, RevealStrategy strategy) {
        require(name, board -> board.compare(strategy));
    }

    /** Runs a check of this scenario. If that fails, the error shows the smallest board that also fails it. */
    public void require(String name, Consumer<Scenario> law) {
        try {
            law.accept(this);
        } catch (AssertionError | RuntimeException | StackOverflowError failure) {
            throw Shrinker.explain(name, this, law, failure);
        }
    }

    /** The contract, with no search for a smaller board. */
    public void compare(RevealStrategy strategy) {
        int[][] actual = field();
        long count = strategy.reveal(actual, row, col);
        Grids.assertSame("against the oracle", actual, expected());
        Grids.assertCount("against the oracle", count, expectedCount);
    }

    @Override
    public String toString() {
        return "click on " + row + "," + col + " of a " + field.length + "x" + field[0].length + " board";
    }
}

package org.sweepbench.testkit;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/**
 * Makes a failing board smaller for as long as it still fails in the same way. It drops rows and columns, and turns zeros
 * into walls, in large blocks first. If that removes the clicked cell, the click moves to the nearest cell like it.
 */
final class Shrinker {
    // Counted in cells and not in seconds, so that a board always shrinks to the same one.
    private static final long CELLS_TO_TRY = Long.getLong("sweepbench.shrinking", 200_000_000);
    // On a long side, only this many blocks at each end are dropped, since what lies between must mostly keep its
    // place.
    private static final int BLOCKS_AT_AN_END = 4;

    private final Consumer<Scenario> law;
    private long cellsLeft = CELLS_TO_TRY;
    private Scenario smallest;
    private int[][] field;
    private Throwable failure;

    private Shrinker(Scenario failing, Consumer<Scenario> law, Throwable failure) {
        this.law = law;
        this.smallest = failing;
        this.field = failing.field();
        this.failure = failure;
    }

    /** The failure on the smallest board that was found, with its picture. */
    static AssertionError explain(String name, Scenario failing, Consumer<Scenario> law, Throwable failure) {
        Shrinker shrinker = new Shrinker(failing, law, failure);
        shrinker.shrink();
        Throwable last = shrinker.failure;
        boolean threw = !(last instanceof AssertionError);
        String what = threw ? "threw " + last : last.getMessage();
        return new AssertionError(name + ": " + what + "\n" + Picture.of(shrinker.smallest, last), threw ? last : null);
    }

    private void shrink() {
        int[][] plain = Grids.of(field.length, field[0].length, (r, c) -> field[r][c] == 0 ? 0 : 1);
        tryInstead(plain, smallest.row, smallest.col);
        Scenario before;
        do {
            before = smallest;
            for (int size = Integer.highestOneBit(Math.max(field.length, field[0].length)); size > 0; size /= 2) {
                dropBlocks(size, true);
                dropBlocks(size, false);
                wallInSquares(size);
            }
        } while (smallest != before);
    }

    private void dropBlocks(int size, boolean ofRows) {
        int blocks = (length(ofRows) + size - 1) / size;
        for (int block = blocks - 1; block >= 0 && cellsLeft > 0; block--) {
            int from = block * size;
            int dropped = Math.min(size, length(ofRows) - from);
            boolean nearAnEnd = block < BLOCKS_AT_AN_END || block >= blocks - BLOCKS_AT_AN_END;
            if (nearAnEnd && dropped < length(ofRows)) {
                IntUnaryOperator source = i -> i < from ? i : i + dropped;
                IntUnaryOperator moved = i -> i < from ? i : Math.max(i - dropped, from);
                if (ofRows) {
                    tryInstead(
                            Grids.of(field.length - dropped, field[0].length, (r, c) -> field[source.applyAsInt(r)][c]),
                            moved.applyAsInt(smallest.row),
                            smallest.col);
                } else {
                    tryInstead(
                            Grids.of(field.length, field[0].length - dropped, (r, c) -> field[r][source.applyAsInt(c)]),
                            smallest.row,
                            moved.applyAsInt(smallest.col));
                }
            }
        }
    }

    private int length(boolean ofRows) {
        return ofRows ? field.length : field[0].length;
    }

    private void wallInSquares(int size) {
        for (int top = 0; top < field.length; top += size) {
            for (int left = 0; left < field[0].length && cellsLeft > 0; left += size) {
                int[][] walled = field;
                for (int row = top; row < Math.min(top + size, field.length); row++) {
                    for (int col = left; col < Math.min(left + size, field[0].length); col++) {
                        if (field[row][col] == 0) {
                            walled = walled == field ? Grids.copy(field) : walled;
                            walled[row][col] = 1;
                        }
                    }
                }
                if (walled != field) {
                    tryInstead(walled, smallest.row, smallest.col);
                }
            }
        }
    }

    private void tryInstead(int[][] smaller, int row, int col) {
        cellsLeft -= (long) smaller.length * smaller[0].length;
        Scenario candidate = cellsLeft > 0 ? clickedNear(smaller, row, col) : null;
        try {
            if (candidate != null) {
                law.accept(candidate);
            }
        } catch (AssertionError | RuntimeException | StackOverflowError another) {
            if (another.getClass() == failure.getClass()) {
                smallest = candidate;
                field = smaller;
                failure = another;
            }
        }
    }

    /** A click on the nearest zero, or on the nearest wall if the failing click is on a wall. Null if there is none. */
    private Scenario clickedNear(int[][] smaller, int row, int col) {
        boolean zero = field[smallest.row][smallest.col] == 0;
        Scenario nearest = null;
        long least = Long.MAX_VALUE;
        for (int r = 0; r < smaller.length; r++) {
            for (int c = 0; c < smaller[r].length; c++) {
                long distance = (long) Math.abs(r - row) + Math.abs(c - col);
                if ((smaller[r][c] == 0) == zero && distance < least) {
                    least = distance;
                    nearest = new Scenario(smaller, r, c);
                }
            }
        }
        return nearest;
    }
}

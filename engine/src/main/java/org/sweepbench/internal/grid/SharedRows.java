package org.sweepbench.internal.grid;

import java.util.IdentityHashMap;

/**
 * Finds two rows of a field that are one array.
 *
 * <p>A set of the rows would make every click allocate. So each row is marked by flipping one bit of its first cell, and
 * a row that already has the mark has been met before. Every mark is taken off again.
 *
 * <pre>
 * bits 30 and 29 of     0 to 8    -1 and -2    MIN_VALUE    MAX_VALUE
 *          unmarked       00         11           00           11
 *            marked       10         01           10           01
 * </pre>
 *
 * <p>A wall such as 1,000,000,000 looks marked from the start. Marks therefore only rule sharing out, and a set decides
 * when they cannot.
 */
final class SharedRows {
    private static final int MARK = 1 << 30;

    private SharedRows() {}

    /** Whether the rows are certainly separate arrays of this length, which is at least 1. The field ends as it began. */
    static boolean areRuledOut(int[][] field, int cols) {
        int marked = 0;
        for (; marked < field.length; marked++) {
            int[] cells = field[marked];
            if (cells == null || cells.length != cols || looksMarked(cells[0])) {
                break;
            }
            cells[0] ^= MARK;
        }
        // Last row first, since the latest rows are the likeliest to be in the cache.
        for (int row = marked - 1; row >= 0; row--) {
            field[row][0] ^= MARK;
        }
        return marked == field.length;
    }

    /** Throws if two rows are one array, and names the first such pair. */
    static void refuse(int[][] field) {
        IdentityHashMap<int[], Integer> firstRows = new IdentityHashMap<>();
        for (int row = 0; row < field.length; row++) {
            Integer first = firstRows.put(field[row], row);
            if (first != null) {
                throw new IllegalArgumentException("rows " + first + " and " + row
                        + " are one array, as Arrays.fill(field, row) leaves them; each row needs its own");
            }
        }
    }

    private static boolean looksMarked(int cell) {
        return ((cell ^ (cell << 1)) & MARK) != 0;
    }
}

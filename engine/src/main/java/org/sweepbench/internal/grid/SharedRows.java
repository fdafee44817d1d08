package org.sweepbench.internal.grid;

/** Refuses a field in which two rows are one array. It compares only the rows' identities, and touches no cell. */
final class SharedRows {
    // Up to here, comparing every pair is as fast as hashing, and allocates nothing.
    private static final int MOST_ROWS_FOR_PAIRS = 64;

    private SharedRows() {}

    static void refuse(int[][] field) {
        if (field.length > MOST_ROWS_FOR_PAIRS || anyPairIsShared(field)) {
            compareByHash(field); // which also names the two rows
        }
    }

    /** Compares four rows at once with all those before them, which saves most of the loops and the loads. */
    private static boolean anyPairIsShared(int[][] field) {
        int rest = field.length;
        for (; rest >= 4; rest -= 4) {
            int[] a = field[rest - 1];
            int[] b = field[rest - 2];
            int[] c = field[rest - 3];
            int[] d = field[rest - 4];
            if (a == b || a == c || a == d || b == c || b == d || c == d) {
                return true;
            }
            for (int row = rest - 5; row >= 0; row--) {
                int[] earlier = field[row];
                if (earlier == a || earlier == b || earlier == c || earlier == d) {
                    return true;
                }
            }
        }
        return (rest > 1 && field[1] == field[0]) || (rest > 2 && (field[2] == field[0] || field[2] == field[1]));
    }

    /** An {@code IdentityHashMap} would do, but takes several times as long, since it stores references. */
    private static void compareByHash(int[][] field) {
        int[] slots = new int[Integer.highestOneBit(Math.min(field.length, 1 << 28)) * 4]; // a row + 1, or 0 if free
        for (int row = 0; row < field.length; row++) {
            int[] cells = field[row];
            int slot = System.identityHashCode(cells) & (slots.length - 1);
            for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
                if (field[slots[slot] - 1] == cells) {
                    throw refusal(slots[slot] - 1, row);
                }
            }
            slots[slot] = row + 1;
        }
    }

    private static IllegalArgumentException refusal(int earlier, int row) {
        return new IllegalArgumentException("rows " + earlier + " and " + row
                + " are one array, as Arrays.fill(field, row) leaves them; each row needs its own");
    }
}

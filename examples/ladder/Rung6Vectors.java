import java.util.Arrays;

/**
 * One idea more: a word holds 64 cells of a column, not of a row. Packing then does the same to every column, and none
 * waits for another, so the JIT uses vector instructions that do eight or more at once. It does that only in a loop whose
 * arrays have one type, so a word is built as two {@code int}s. The fill is unchanged, but for rows and columns swapped.
 */
class Rung6Vectors {
    // Bit b of [w + 1][c + 1] is row 64w + b, column c. The words around the edge stay 0, so no bounds are tested.
    private long[][] zeros;
    private long[][] opened;
    private long[] stack = new long[3]; // for each fill: its word, its column, and the bits that it filled
    private int top;

    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        zeros = new long[(numRows + 63) / 64 + 2][numCols + 2];
        opened = new long[zeros.length][numCols + 2];
        int[] half = new int[numCols];
        for (int first = 0; first < numRows; first += 32) {
            Arrays.fill(half, 0);
            for (int row = first; row < Math.min(first + 32, numRows); row++) {
                pack(field[row], half, row - first);
            }
            for (int col = 0; col < numCols; col++) {
                zeros[first / 64 + 1][col + 1] |= Integer.toUnsignedLong(half[col]) << first % 64;
            }
        }
        fill(givenI / 64 + 1, givenJ + 1, 1L << givenI % 64);
        for (int first = 0; first < numRows; first += 32) {
            for (int col = 0; col < numCols; col++) {
                half[col] = (int) (opened[first / 64 + 1][col + 1] >>> first % 64);
            }
            for (int row = first; row < Math.min(first + 32, numRows); row++) {
                unpack(half, row - first, field[row]);
            }
        }
        return field;
    }

    private static void pack(int[] cells, int[] half, int bit) {
        for (int col = 0; col < cells.length; col++) {
            half[col] |= isZero(cells[col]) << bit;
        }
    }

    /** Takes 2 from each opened zero, and 0 from every other cell. */
    private static void unpack(int[] half, int bit, int[] cells) {
        for (int col = 0; col < cells.length; col++) {
            cells[col] -= (half[col] >>> bit & 1) << 1;
        }
    }

    private void fill(int firstWord, int firstCol, long firstSeed) {
        visit(firstWord, firstCol, firstSeed);
        while (top > 0) {
            long filled = stack[--top];
            int col = (int) stack[--top];
            int word = (int) stack[--top];
            // A bit at one end of its word touches three words beside it, at their other end.
            for (int near = col - 1; near <= col + 1 && (filled & 1) != 0; near++) {
                visit(word - 1, near, 1L << 63);
            }
            for (int near = col - 1; near <= col + 1 && filled < 0; near++) {
                visit(word + 1, near, 1L);
            }
            visit(word, col - 1, filled | filled << 1 | filled >>> 1);
            visit(word, col + 1, filled | filled << 1 | filled >>> 1);
        }
    }

    /** Fills every span of one word that has a cell among the given bits. */
    private void visit(int word, int col, long bits) {
        long open = zeros[word][col] & ~opened[word][col];
        long seeds = open & bits;
        if (seeds != 0) {
            long filled = upwards(open, seeds) | Long.reverse(upwards(Long.reverse(open), Long.reverse(seeds)));
            opened[word][col] |= filled;
            if (top == stack.length) {
                stack = Arrays.copyOf(stack, 2 * top);
            }
            stack[top++] = word;
            stack[top++] = col;
            stack[top++] = filled;
        }
    }

    /** The carry trick: adding a seed flips every bit from it to the upper end of its span. */
    private static long upwards(long open, long seeds) {
        return seeds | (open & ~(open + seeds));
    }

    /** 1 for a 0, and 0 for any other value, with no branch. */
    private static int isZero(int cell) {
        return ((cell - 1) & ~cell) >>> 31;
    }
}

import java.util.Arrays;

/**
 * One idea more: keep 64 cells of a row as the bits of one {@code long}, called a word. An addition then fills all of its
 * spans at once, with no loop whose end the processor must guess.
 */
class Rung5Bits {
    // Bit b of [w + 1][r + 1] is row r, column 64w + b. The words around the edge stay 0, so no bounds are tested.
    private long[][] zeros;
    private long[][] opened;
    private long[] stack = new long[3]; // for each fill: its word, its row, and the bits that it filled
    private int top;

    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        zeros = new long[(numCols + 63) / 64 + 2][numRows + 2];
        opened = new long[zeros.length][numRows + 2];
        for (int row = 0; row < numRows; row++) {
            for (int left = 0; left < numCols; left += 64) {
                zeros[left / 64 + 1][row + 1] = pack(field[row], left);
            }
        }
        fill(givenJ / 64 + 1, givenI + 1, 1L << givenJ % 64);
        for (int row = 0; row < numRows; row++) {
            for (int left = 0; left < numCols; left += 64) {
                unpack(opened[left / 64 + 1][row + 1], field[row], left);
            }
        }
        return field;
    }

    private static long pack(int[] cells, int left) {
        long bits = 0;
        for (int col = Math.min(left + 64, cells.length) - 1; col >= left; col--) {
            bits = bits << 1 | isZero(cells[col]);
        }
        return bits;
    }

    private static void unpack(long bits, int[] cells, int left) {
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            cells[left + Long.numberOfTrailingZeros(rest)] = -2;
        }
    }

    private void fill(int firstWord, int firstRow, long firstSeed) {
        visit(firstWord, firstRow, firstSeed);
        while (top > 0) {
            long filled = stack[--top];
            int row = (int) stack[--top];
            int word = (int) stack[--top];
            // A bit at one end of its word touches three words beside it, at their other end.
            for (int near = row - 1; near <= row + 1 && (filled & 1) != 0; near++) {
                visit(word - 1, near, 1L << 63);
            }
            for (int near = row - 1; near <= row + 1 && filled < 0; near++) {
                visit(word + 1, near, 1L);
            }
            visit(word, row - 1, filled | filled << 1 | filled >>> 1);
            visit(word, row + 1, filled | filled << 1 | filled >>> 1);
        }
    }

    /** Fills every span of one word that has a cell among the given bits. */
    private void visit(int word, int row, long bits) {
        long open = zeros[word][row] & ~opened[word][row];
        long seeds = open & bits;
        if (seeds != 0) {
            long filled = upwards(open, seeds) | Long.reverse(upwards(Long.reverse(open), Long.reverse(seeds)));
            opened[word][row] |= filled;
            if (top == stack.length) {
                stack = Arrays.copyOf(stack, 2 * top);
            }
            stack[top++] = word;
            stack[top++] = row;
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

import java.util.Arrays;

/**
 * One idea more: spans again, but of words. The fill sweeps on from a word to the one beside it for as long as it can, and
 * uses the stack only for what it passes on the way.
 */
class Rung7Sweeps {
    // Bit b of [w + 1][c + 1] is row 64w + b, column c. The words around the edge stay 0, so no bounds are tested.
    private long[][] zeros; // those that are still hidden
    private long[][] opened;
    private long[] stack = new long[4]; // for each waiting sweep: its word, its column, its seeds and its step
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
        offer(firstWord, firstCol, firstSeed, 1);
        while (top > 0) {
            top -= 4;
            sweep((int) stack[top], (int) stack[top + 1], stack[top + 2], (int) stack[top + 3]);
        }
    }

    /** Fills word after word, one step to the left or to the right each time, until no seed falls on a zero. */
    private void sweep(int word, int firstCol, long firstSeeds, int step) {
        long[] hidden = zeros[word];
        long[] done = opened[word];
        long seeds = firstSeeds;
        for (int col = firstCol; (seeds &= hidden[col]) != 0; col += step) {
            long open = hidden[col];
            long filled = upwards(open, seeds);
            if ((open & ~filled & filled >>> 1) != 0) { // mostly, no span goes on below its seed
                filled |= Long.reverse(upwards(Long.reverse(open), Long.reverse(seeds)));
            }
            hidden[col] = open & ~filled;
            done[col] |= filled;
            seeds = filled | filled << 1 | filled >>> 1;
            if ((hidden[col - step] & seeds) != 0 || (filled & 1) != 0 || filled < 0) {
                lookAround(word, col, filled, step);
            }
        }
    }

    /** Stacks the way back. A bit at one end of its word also touches three words beside it, at their other end. */
    private void lookAround(int word, int col, long filled, int step) {
        offer(word, col - step, filled | filled << 1 | filled >>> 1, -step);
        offerThree(word - 1, col, filled << 63, step);
        offerThree(word + 1, col, filled >>> 63, step);
    }

    private void offerThree(int word, int col, long bit, int step) {
        if (bit != 0) {
            offer(word, col - step, bit, -step);
            offer(word, col + step, bit, step);
            offer(word, col, bit, step);
        }
    }

    private void offer(int word, int col, long seeds, int step) {
        if ((zeros[word][col] & seeds) != 0) {
            if (top == stack.length) {
                stack = Arrays.copyOf(stack, 2 * top);
            }
            stack[top++] = word;
            stack[top++] = col;
            stack[top++] = seeds;
            stack[top++] = step;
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

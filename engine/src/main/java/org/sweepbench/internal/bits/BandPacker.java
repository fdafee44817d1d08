package org.sweepbench.internal.bits;

import static org.sweepbench.internal.bits.Words.zeroBit;

import org.sweepbench.internal.grid.Grid;

/**
 * Packs 64 rows of an {@code int[][]} into words, and writes words back, in loops that the JIT turns into vector
 * instructions.
 *
 * <p>A word holds <em>64 rows of one column</em>. Packing is then the same steps for every column, and no column needs
 * another's value, so the processor can do many columns at once:
 *
 * <pre>
 *   row 0   0 1 0 0        low[col]  bit r: row r         (rows 0 to 31)
 *   row 1   0 1 1 0        high[col] bit r: row 32 + r    (rows 32 to 63)
 * </pre>
 *
 * <p>JDK 17 vectorises a loop only if its arrays have one element size and share one index. So each word is built as two
 * {@code int}s, in arrays as wide as the field. A loop takes four rows at once, because memory delivers four streams of
 * data faster than one.
 */
final class BandPacker {
    private final int[][] field;
    private final int[] low;
    private final int[] high;

    BandPacker(int[][] field) {
        this.field = field;
        low = new int[Grid.cols(field)];
        high = new int[low.length];
    }

    /**
     * Reads columns {@code [from, end)} of a band, for {@link #matches} to give the hidden zeros.
     *
     * @param claim whether the same pass also reveals every zero that it reads
     */
    void readZeros(int top, int height, int from, int end, boolean claim) {
        int lastRow = top + height - 1;
        for (int lane = (height - 1) & ~3; lane >= 0; lane -= 4) {
            int[] bits = halfWith(lane);
            int row = top + lane;
            int[] row1 = field[Math.min(row + 1, lastRow)];
            int[] row2 = field[Math.min(row + 2, lastRow)];
            int[] row3 = field[Math.min(row + 3, lastRow)];
            if (claim) {
                shiftInAndReveal(bits, field[row], row1, row2, row3, from, end);
            } else {
                shiftInZeros(bits, field[row], row1, row2, row3, from, end);
            }
        }
    }

    /**
     * Reads a whole band, for {@link #matches} to give the cells of one kind. It takes two rows at once, since with this longer
     * test a loop over four would be too large for the JIT to vectorise.
     */
    void read(CellKind kind, int top, int height) {
        for (int lane = (height - 1) & ~1; lane >= 0; lane -= 2) {
            int[] next = field[top + Math.min(lane + 1, height - 1)];
            shiftInKind(halfWith(lane), field[top + lane], next, kind.offset, kind.mask);
        }
    }

    /** The half of every column's word that holds a lane. */
    int[] halfWith(int lane) {
        return lane < 32 ? low : high;
    }

    /** How many rows a pass over a band makes. Where four do not come out even, it takes the last row again. */
    static int rowsPassed(int height) {
        return (height + 3) & ~3;
    }

    /** The word of a column that was just read. In a band of under 64 rows, the bits above them are garbage. */
    long matches(int col) {
        return (long) high[col] << 32 | Integer.toUnsignedLong(low[col]);
    }

    /** Copies the words that were just read from a band of that height, starting with column {@code first}. */
    void collect(int first, int height, long[] words) {
        long lanes = Words.lowBits(height);
        for (int line = 0; line < words.length; line++) {
            words[line] = matches(first + line) & lanes;
        }
    }

    /** Marks the cells in which two sets of words differ, starting with column {@code first}. */
    void markDifferences(int first, long[] words, long[] others) {
        for (int line = 0; line < words.length; line++) {
            long bits = words[line] ^ others[line];
            low[first + line] = (int) bits;
            high[first + line] = (int) (bits >>> 32);
        }
    }

    /** In columns {@code [from, end)} of a band, reveals each marked cell that is hidden, and hides each that is revealed. */
    void flipMarked(int top, int height, int from, int end) {
        int lastRow = top + height - 1;
        for (int lane = 0; lane < height; lane += 4) {
            int row = top + lane;
            flip(
                    halfWith(lane),
                    lane & 31,
                    field[row],
                    field[Math.min(row + 1, lastRow)],
                    field[Math.min(row + 2, lastRow)],
                    field[Math.min(row + 3, lastRow)],
                    from,
                    end);
        }
    }

    private static void shiftInZeros(int[] bits, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            bits[col] = bits[col] << 4
                    | zeroBit(row3[col]) << 3
                    | zeroBit(row2[col]) << 2
                    | zeroBit(row1[col]) << 1
                    | zeroBit(row0[col]);
        }
    }

    private static void shiftInAndReveal(
            int[] bits, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            int zero0 = revealIfZero(row0, col);
            int zero1 = revealIfZero(row1, col);
            int zero2 = revealIfZero(row2, col);
            int zero3 = revealIfZero(row3, col);
            bits[col] = bits[col] << 4 | zero3 << 3 | zero2 << 2 | zero1 << 1 | zero0;
        }
    }

    /** Taking 2 from a zero reveals it. Every other cell has 0 taken from it, so there is no branch. */
    private static int revealIfZero(int[] row, int col) {
        int cell = row[col];
        int zero = zeroBit(cell);
        row[col] = cell - (zero << 1);
        return zero;
    }

    private static void shiftInKind(int[] bits, int[] row0, int[] row1, int offset, int mask) {
        for (int col = 0; col < bits.length; col++) {
            bits[col] =
                    bits[col] << 2 | zeroBit((row1[col] + offset) & mask) << 1 | zeroBit((row0[col] + offset) & mask);
        }
    }

    /** XORs each marked cell with -2, which swaps 0 and -2, and every other cell with 0, which leaves it alone. */
    private static void flip(int[] bits, int lane, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            int four = bits[col] >>> lane;
            row0[col] ^= four << 31 >> 31 & Grid.REVEALED;
            row1[col] ^= four << 30 >> 31 & Grid.REVEALED;
            row2[col] ^= four << 29 >> 31 & Grid.REVEALED;
            row3[col] ^= four << 28 >> 31 & Grid.REVEALED;
        }
    }
}

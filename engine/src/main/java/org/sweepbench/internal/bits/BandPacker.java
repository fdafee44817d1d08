package org.sweepbench.internal.bits;

import static org.sweepbench.internal.bits.Words.zeroBit;

import java.util.Arrays;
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
 * {@code int}s, in arrays as wide as the field. A loop that writes the field takes four rows at once, one from each quarter of
 * those 32, because memory delivers four long streams of data faster than one, or than many short ones.
 */
final class BandPacker {
    private static final int SHORT_ROW = 2 * 64;

    private final int[][] field;
    private final int[] low;
    private final int[] high;
    private final int[] spare; // stands in for the rows past the field's last

    BandPacker(int[][] field) {
        this.field = field;
        low = new int[Grid.cols(field)];
        high = new int[low.length];
        spare = new int[low.length];
    }

    /** Reveals every zero in columns {@code [from, end)} of a band, for {@link #matches} to give them. */
    void claim(int top, int height, int from, int end) {
        Arrays.fill(low, from, end, 0);
        Arrays.fill(high, from, end, 0);
        for (int pass = 0; pass < passes(height); pass++) {
            int lane = firstLane(pass);
            int[] row0 = row(top, height, lane);
            int[] row1 = row(top, height, lane + 8);
            int[] row2 = row(top, height, lane + 16);
            int[] row3 = row(top, height, lane + 24);
            if (end - from > SHORT_ROW) {
                claimLongRows(halfWith(lane), lane & 31, row0, row1, row2, row3, from, end);
            } else {
                for (int col = from; col < end; col += 64) {
                    claimShortRows(halfWith(lane), lane & 31, row0, row1, row2, row3, col, Math.min(col + 64, end));
                }
            }
        }
    }

    /**
     * Reads columns {@code [from, end)} of a band, for {@link #matches} to give the cells of one kind. It takes two rows at
     * once, since with this longer test a loop over four would be too large for the JIT to vectorise.
     */
    void read(CellKind kind, int top, int height, int from, int end) {
        for (int lane = (height - 1) & ~1; lane >= 0; lane -= 2) {
            shiftInKind(
                    halfWith(lane), field[top + lane], row(top, height, lane + 1), kind.offset, kind.mask, from, end);
        }
    }

    /** The half of every column's word that holds a lane. */
    int[] halfWith(int lane) {
        return lane < 32 ? low : high;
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

    /** Marks the cells of some words, starting with column {@code first}. */
    void mark(int first, long[] words) {
        for (int line = 0; line < words.length; line++) {
            low[first + line] = (int) words[line];
            high[first + line] = (int) (words[line] >>> 32);
        }
    }

    /** Hides each marked cell in columns {@code [from, end)} of a band. All of them must have been claimed. */
    void hideMarked(int top, int height, int from, int end) {
        for (int pass = 0; pass < passes(height); pass++) {
            int lane = firstLane(pass);
            int[] row0 = row(top, height, lane);
            int[] row1 = row(top, height, lane + 8);
            int[] row2 = row(top, height, lane + 16);
            int[] row3 = row(top, height, lane + 24);
            hide(halfWith(lane), lane & 31, row0, row1, row2, row3, from, end);
        }
    }

    /** The passes start at lanes 0 to 7 and 32 to 39. As two nested loops, they run at half the speed on JDK 25. */
    private static int firstLane(int pass) {
        return pass % 8 + 32 * (pass / 8);
    }

    private static int passes(int height) {
        return height > 32 ? Math.min(height - 24, 16) : Math.min(height, 8);
    }

    private int[] row(int top, int height, int lane) {
        return lane < height ? field[top + lane] : spare;
    }

    private static void claimLongRows(
            int[] bits, int lane, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            int four = claimFour(row0, row1, row2, row3, col);
            bits[col] |= four << lane;
        }
    }

    /**
     * The same loop again, for one tile at a time. The JIT tunes a loop for the lengths that it has seen. One that is
     * tuned for long rows uses no vector instructions on short ones.
     */
    private static void claimShortRows(
            int[] bits, int lane, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            int four = claimFour(row0, row1, row2, row3, col);
            bits[col] |= four << lane;
        }
    }

    private static int claimFour(int[] row0, int[] row1, int[] row2, int[] row3, int col) {
        int zero0 = revealIfZero(row0, col);
        int zero1 = revealIfZero(row1, col);
        int zero2 = revealIfZero(row2, col);
        int zero3 = revealIfZero(row3, col);
        return zero3 << 24 | zero2 << 16 | zero1 << 8 | zero0;
    }

    /** Taking 2 from a zero reveals it. Every other cell has 0 taken from it, so there is no branch. */
    static int revealIfZero(int[] row, int col) {
        int cell = row[col];
        int zero = zeroBit(cell);
        row[col] = cell - (zero << 1);
        return zero;
    }

    private static void shiftInKind(int[] bits, int[] row0, int[] row1, int offset, int mask, int from, int end) {
        for (int col = from; col < end; col++) {
            bits[col] =
                    bits[col] << 2 | zeroBit((row1[col] + offset) & mask) << 1 | zeroBit((row0[col] + offset) & mask);
        }
    }

    /** XORs each marked cell with -2, which turns -2 into 0, and every other cell with 0, which leaves it alone. */
    private static void hide(int[] bits, int lane, int[] row0, int[] row1, int[] row2, int[] row3, int from, int end) {
        for (int col = from; col < end; col++) {
            int four = bits[col] >>> lane;
            row0[col] ^= four << 31 >> 31 & Grid.REVEALED;
            row1[col] ^= four << 23 >> 31 & Grid.REVEALED;
            row2[col] ^= four << 15 >> 31 & Grid.REVEALED;
            row3[col] ^= four << 7 >> 31 & Grid.REVEALED;
        }
    }
}

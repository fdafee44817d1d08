package org.sweepbench.internal.bits;

import java.util.Arrays;
import org.sweepbench.internal.grid.Grid;

/**
 * Packs a field's mines and its hidden zeros into bits, and checks its numbers, in one pass over its cells.
 *
 * <p>Each cell plus 2 is one hexadecimal <em>digit</em>, so an {@code int} holds a <em>strip</em> of eight rows of one
 * column. Only the first loop reads the field. The others work on eight cells at once, and all are vector loops, for the
 * reasons that {@link BandPacker} gives. They join bits with XOR where OR would do, because JDK 17 vectorises a loop this
 * long only if it has four XORs.
 *
 * <pre>
 *   cells, bottom row first    0  0  1 -1  1  0 -2 -2
 *   digits                     2  2  3  1  3  2  0  0
 *   mines                      0  0  0  1  0  0  0  0
 *   mines in three rows        0  0  1  1  1  0  0  0      three such columns add up to the numbers
 * </pre>
 */
public final class NumberedPacker {
    private static final int ONES = 0x1111_1111;
    private static final int TWOS = 2 * ONES;

    private final int[][] field;
    private final int cols;
    private final int[] zeros; // a row to read past the field's last
    private final int[] faults; // not 0 once a column has held a wrong cell
    private int[] digits;
    private int[] digitsBelow;
    private int[] minesAbove;
    private int[] mines;
    private int[] minesBelow;
    private final int[] inThreeRows;
    private final int[] toLeft; // inThreeRows, moved one to the right
    private final int[] toRight; // inThreeRows, moved one to the left

    private NumberedPacker(int[][] field) {
        this.field = field;
        cols = Grid.cols(field);
        zeros = new int[cols];
        faults = new int[cols];
        digits = new int[cols];
        digitsBelow = new int[cols];
        minesAbove = new int[cols];
        mines = new int[cols];
        minesBelow = new int[cols];
        inThreeRows = new int[cols];
        toLeft = new int[cols];
        toRight = new int[cols];
    }

    /**
     * Fills two planes, whose words run down the columns if they are {@code tall}, and otherwise along the rows. Returns
     * whether every number agrees with the mines. If not, the planes mean nothing.
     */
    public static boolean pack(int[][] field, boolean tall, BitPlane minePlane, BitPlane hiddenPlane) {
        NumberedPacker strips = new NumberedPacker(field);
        BandPacker mineBits = new BandPacker(field);
        BandPacker hiddenBits = new BandPacker(field);
        strips.readBelow(0);
        for (int band = 0; band < Words.count(field.length); band++) {
            for (int lane = 0; lane < 64 && 64 * band + lane < field.length; lane += 8) {
                strips.takeStrip(64 * band + lane, mineBits.halfWith(lane), hiddenBits.halfWith(lane));
            }
            minePlane.takeRows(band, mineBits, tall);
            hiddenPlane.takeRows(band, hiddenBits, tall);
        }
        return Arrays.equals(strips.faults, strips.zeros);
    }

    /** Moves down to the strip at a row, checks its numbers, and adds its eight bits to those of each column. */
    private void takeStrip(int top, int[] mineBits, int[] hiddenBits) {
        int[] spare = digits;
        digits = digitsBelow;
        digitsBelow = spare;
        spare = minesAbove;
        minesAbove = mines;
        mines = minesBelow;
        minesBelow = spare;
        readBelow(top + 8L);

        addThreeRows(minesAbove, mines, minesBelow, inThreeRows, mineBits, top & 31);
        System.arraycopy(inThreeRows, 0, toLeft, 1, cols - 1);
        System.arraycopy(inThreeRows, 1, toRight, 0, cols - 1);
        int onField = (int) Words.lowBits(4 * Math.min(8, field.length - top));
        compare(digits, mines, toLeft, inThreeRows, toRight, onField, faults, hiddenBits, top & 31);
    }

    private void readBelow(long top) {
        shiftInDigits(row(top + 4), row(top + 5), row(top + 6), row(top + 7), digitsBelow, faults);
        shiftInDigits(row(top), row(top + 1), row(top + 2), row(top + 3), digitsBelow, faults);
        findMines(digitsBelow, minesBelow);
    }

    private int[] row(long row) {
        return row < field.length ? field[(int) row] : zeros;
    }

    /** A cell that does not fit in a digit is a fault. */
    private static void shiftInDigits(int[] row0, int[] row1, int[] row2, int[] row3, int[] digits, int[] faults) {
        for (int col = 0; col < digits.length; col++) {
            int digit0 = row0[col] + 2;
            int digit1 = row1[col] + 2;
            int digit2 = row2[col] + 2;
            int digit3 = row3[col] + 2;
            digits[col] = digits[col] << 16 ^ digit3 << 12 ^ digit2 << 8 ^ digit1 << 4 ^ digit0;
            faults[col] |= (digit0 | digit1 | digit2 | digit3) >>> 4;
        }
    }

    private static void findMines(int[] digits, int[] mines) {
        for (int col = 0; col < digits.length; col++) {
            mines[col] = Words.zeroDigits(digits[col] ^ ONES);
        }
    }

    /** Also stores the strip's mines in {@code bits}, from a lane on. That saves a loop of its own. */
    private static void addThreeRows(int[] above, int[] mines, int[] below, int[] sums, int[] bits, int lane) {
        int earlierLanes = (1 << lane) - 1;
        for (int col = 0; col < sums.length; col++) {
            int here = mines[col];
            sums[col] = here + (here << 4 ^ above[col] >>> 28) + (here >>> 4 ^ below[col] << 28);
            bits[col] = (bits[col] & earlierLanes) ^ Words.digitsToBits(here) << lane;
        }
    }

    /** A revealed cell counts as a zero, and a mine is never wrong. Also stores the hidden zeros in {@code bits}. */
    private static void compare(
            int[] digits,
            int[] mines,
            int[] left,
            int[] middle,
            int[] right,
            int onField,
            int[] faults,
            int[] bits,
            int lane) {
        int earlierLanes = (1 << lane) - 1;
        for (int col = 0; col < faults.length; col++) {
            int here = digits[col];
            int found = here ^ Words.zeroDigits(here) << 1;
            int expected = left[col] + middle[col] + right[col] + TWOS;
            faults[col] |= (found ^ expected) & onField & ~((mines[col] << 4) - mines[col]);
            bits[col] = (bits[col] & earlierLanes) ^ Words.digitsToBits(Words.zeroDigits(here ^ TWOS)) << lane;
        }
    }
}

package org.sweepbench.internal.tuned;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;

/**
 * Fills a small opening with no set-up and no allocation, and hands on one that is large or shows no sign of ending.
 *
 * <p>A <em>window</em> is 8×8 cells, held as one {@code long}. It is read without a branch, the fill spreads through its
 * <em>inside</em> by shifts, and those cells are revealed. The zeros that the fill touches on the window's <em>rim</em> are
 * left hidden. Each is then filled from the next window, whose inside begins where this one's ends.
 *
 * <pre>
 *   r r r r r r r r      r  the rim              bit 8 × row + column
 *   r . . . . . . r      .  the inside
 *   r . . . . . . r      C  the click
 *   r . . C . . . r
 *   r . . . . . . r
 *   r . . . . . . r
 *   r . . . . . . r
 *   r r r r r r r r
 * </pre>
 */
public final class WindowFill extends FloodFill {
    /** Past this many cells the successor takes over. It also bounds the depth of the calls. */
    private static final int MOST_CELLS = 512;

    /** The successor also takes over when this many windows in a row have led on, with no dead end among them. */
    private static final int PATIENCE = 5;

    private static final int SIDE = 8;
    private static final int INSIDE_SIDE = SIDE - 2;
    private static final int CLICK = 3;
    private static final long INSIDE = 0x007e_7e7e_7e7e_7e00L;

    private final FloodFill successor;
    private final DetailObserver observer;

    public WindowFill(FloodFill successor, DetailObserver observer) {
        this.successor = successor;
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        boolean tinyField =
                (long) field.length * field[row].length <= MOST_CELLS; // it never repays another fill's set-up
        return fillWindow(field, row - CLICK, col - CLICK, row, col, 0, tinyField ? MOST_CELLS : PATIENCE);
    }

    /**
     * Fills from a zero of the window's inside. Returns the cells that the click has revealed so far.
     *
     * @param patience how many windows in a row may be filled, starting with this one
     */
    private long fillWindow(int[][] field, int top, int left, int row, int col, long revealedBefore, int patience) {
        long zeros = read(field, top, left);

        long reached = 1L << (SIDE * (row - top) + col - left);
        long inside;
        do {
            inside = reached & INSIDE;
            reached = zeros & withNeighbours(inside);
        } while ((reached & INSIDE) != inside);

        reveal(field, top, left, inside);
        observer.windowFilled(top, left, inside);
        long revealed = revealedBefore + Long.bitCount(inside);
        int patienceLeft = patience - 1;
        for (long rim = reached & ~INSIDE; rim != 0; rim &= rim - 1) {
            int bit = Long.numberOfTrailingZeros(rim);
            int rimRow = top + (bit >>> 3);
            int rimCol = left + (bit & 7);
            observer.cellsRead(1);
            if (field[rimRow][rimCol] == 0) {
                revealed = revealed < MOST_CELLS && patienceLeft > 0
                        ? fillWindow(
                                field,
                                top + slide(bit >>> 3),
                                left + slide(bit & 7),
                                rimRow,
                                rimCol,
                                revealed,
                                patienceLeft)
                        : revealed + successor.fill(field, rimRow, rimCol);
                patienceLeft = Math.max(patienceLeft, PATIENCE); // that way has ended
            }
        }
        return revealed;
    }

    private static void reveal(int[][] field, int top, int left, long cells) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            field[top + (bit >>> 3)][left + (bit & 7)] = REVEALED;
        }
    }

    /** How far the window must move for its row or column of that number to be inside: back for 0, and on for 7. */
    private static int slide(int index) {
        return INSIDE_SIDE * (((index - 1) >> 31) + ((index + 1) >>> 3));
    }

    /** The cells and their eight neighbours. No cell is on the rim, so none spills into another row. */
    private static long withNeighbours(long cells) {
        long inRow = Words.widen(cells);
        return inRow | inRow << SIDE | inRow >>> SIDE;
    }

    /** The window's zeros. A window that overhangs a side is read from 8 columns that do not, and then shifted. */
    private static long read(int[][] field, int top, int left) {
        int cols = field[0].length;
        int from = Math.max(Math.min(left, cols - SIDE), 0);
        long zeros = 0;
        for (int row = Math.max(top, 0), end = top + Math.min(SIDE, field.length - top); row < end; row++) {
            int bits = cols >= SIDE ? readEight(field[row], from) : readAll(field[row]);
            zeros |= (long) (bits << SIDE >>> (SIDE + left - from) & 0xff) << (SIDE * (row - top));
        }
        return zeros;
    }

    private static int readEight(int[] cells, int from) {
        return zeroBit(cells[from])
                | zeroBit(cells[from + 1]) << 1
                | zeroBit(cells[from + 2]) << 2
                | zeroBit(cells[from + 3]) << 3
                | zeroBit(cells[from + 4]) << 4
                | zeroBit(cells[from + 5]) << 5
                | zeroBit(cells[from + 6]) << 6
                | zeroBit(cells[from + 7]) << 7;
    }

    /** Only a 0 has 32 leading zeros. For one cell at a time, this takes fewer instructions than {@link Words#zeroBit}. */
    private static int zeroBit(int cell) {
        return Integer.numberOfLeadingZeros(cell) >>> 5;
    }

    private static int readAll(int[] cells) {
        int bits = 0;
        for (int col = 0; col < cells.length; col++) {
            bits |= zeroBit(cells[col]) << col;
        }
        return bits;
    }
}

package org.sweepbench.internal.tuned;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Fills a small opening with no set-up and no allocation, and gives up on one that another method fills faster.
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
final class WindowFill {
    // The windows' cost is counted in leads, the zeros that they touch on their rims. This many cost as much as a tile.
    private static final int LEADS_PER_TILE = 80;
    // On a large field, starting the tile fill costs about this many tiles, even for a small opening.
    private static final int MOST_TILES = 8;
    // A chain of windows that has fewer leads than this for each window, after its first few, is following a corridor.
    private static final int FEW = 4;
    // On a board no larger than the classic game's, another method seldom repays its set-up.
    private static final int TINY_FIELD = 24 * 30;
    // This many nested calls fit in the smallest stack that a thread can have.
    private static final int MOST_DEPTH = 64;

    private static final int SIDE = 8;
    private static final int INSIDE_SIDE = SIDE - 2;
    private static final int CLICK = 3;
    private static final long INSIDE = 0x007e_7e7e_7e7e_7e00L;

    private WindowFill() {}

    /** Takes and returns the click's {@link Tally}. */
    static long fill(int[][] field, int row, int col, long tally, DetailObserver observer) {
        return fillWindow(field, row - CLICK, col - CLICK, row, col, tally, 1, observer);
    }

    /** What the tile fill costs on a field, in tiles, even for a small opening. */
    static int costOfStartingTiles(int[][] field) {
        return (int) Math.min((long) Words.count(field.length) * Words.count(field[0].length), MOST_TILES);
    }

    /** Fills from a zero of the window's inside. */
    private static long fillWindow(
            int[][] field, int top, int left, int row, int col, long tallyBefore, int depth, DetailObserver observer) {
        long zeros = read(field, top, left);

        long reached = 1L << (SIDE * (row - top) + col - left);
        long inside;
        do {
            inside = reached & INSIDE;
            reached = zeros & withNeighbours(inside);
        } while ((reached & INSIDE) != inside);

        long tally = tallyBefore + Long.bitCount(reached & ~INSIDE) * Tally.LEAD;
        if (reached != inside && (!isTiny(field) || depth == MOST_DEPTH)) {
            tally |= verdict(field, row, col, inside, Tally.leads(tallyBefore), Tally.leads(tally), depth, observer);
        }
        if (Tally.gaveUp(tally)) {
            observer.windowFilled(top, left, 0);
            return tally;
        }
        write(field, top, left, inside, REVEALED);
        observer.windowFilled(top, left, inside);

        for (long rim = reached & ~INSIDE; rim != 0; rim &= rim - 1) {
            int bit = Long.numberOfTrailingZeros(rim);
            int rimRow = top + (bit >>> 3);
            int rimCol = left + (bit & 7);
            observer.cellsRead(1);
            if (field[rimRow][rimCol] == 0) {
                int nextTop = top + slide(bit >>> 3);
                int nextLeft = left + slide(bit & 7);
                tally = fillWindow(field, nextTop, nextLeft, rimRow, rimCol, tally, depth + 1, observer);
                if (Tally.gaveUp(tally)) {
                    write(field, top, left, inside, 0);
                    observer.hiddenAgain(top, left, inside);
                    return tally;
                }
            }
        }
        return tally + Long.bitCount(inside);
    }

    /** The {@link Tally}'s bits for giving up, or 0 to go on. {@code before} is the leads before this window. */
    private static long verdict(
            int[][] field, int row, int col, long inside, int before, int leads, int depth, DetailObserver observer) {
        int budget = LEADS_PER_TILE * costOfStartingTiles(field);
        if (leads >= budget) {
            return Tally.GAVE_UP_FOR_TILES;
        }
        if (depth == MOST_DEPTH || leads <= FEW * (depth - FEW) || (depth > 1 && isStraight(inside))) {
            return Tally.GAVE_UP;
        }
        int timeToGlance = budget / 8;
        if (before >= timeToGlance || leads < timeToGlance) {
            return 0;
        }
        Glance.Ground ground = Glance.near(field, row, col, observer);
        if (ground == Glance.Ground.SPARSE) {
            return 0; // only there is the opening likely to end within the budget
        }
        return ground == Glance.Ground.RAGGED ? Tally.GAVE_UP_FOR_TILES : Tally.GAVE_UP;
    }

    private static boolean isTiny(int[][] field) {
        return (long) field.length * field[0].length <= TINY_FIELD;
    }

    /**
     * Whether all the columns of a window's inside are alike, or all the rows. That is so on open ground and in a level or upright
     * corridor, and seldom in a small opening among mines.
     */
    private static boolean isStraight(long inside) {
        return ((inside ^ inside >>> 1) & INSIDE & INSIDE >>> 1) == 0
                || ((inside ^ inside >>> SIDE) & INSIDE & INSIDE >>> SIDE) == 0;
    }

    private static void write(int[][] field, int top, int left, long cells, int value) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            field[top + (bit >>> 3)][left + (bit & 7)] = value;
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
            int bits = cols >= SIDE ? readEight(field[row], from) : (int) zerosOf(field[row], 0, cols);
            zeros |= (long) (bits << SIDE >>> (SIDE + left - from) & 0xff) << (SIDE * (row - top));
        }
        return zeros;
    }

    /** Up to 64 cells of a row, with bit i set if cell {@code from + i} is a zero. */
    static long zerosOf(int[] cells, int from, int count) {
        long bits = 0;
        for (int i = count - 1; i >= 0; i--) {
            bits = 2 * bits + zeroBit(cells[from + i]);
        }
        return bits;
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
}

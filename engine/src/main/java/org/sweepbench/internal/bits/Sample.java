package org.sweepbench.internal.bits;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.grid.Grid;

/** Estimates how much of some ground is zeros, from cells that are spread evenly over it. */
public final class Sample {
    private static final int CELLS = 64;

    private Sample() {}

    /**
     * Whether over two fifths of the 64×64 cells around one are zeros, hidden or revealed. From that share on, zeros that lie
     * at random join up into one large opening.
     */
    public static boolean isOpenAround(int[][] field, int row, int col, DetailObserver observer) {
        int height = Math.min(64, field.length);
        int width = Math.min(64, field[0].length);
        int top = Math.max(0, Math.min(row - 32, field.length - height));
        int left = Math.max(0, Math.min(col - 32, field[0].length - width));
        observer.cellsRead(CELLS);
        return 5 * zerosAmong(CELLS, field, top, left, height, width) > 2 * CELLS;
    }

    /** How many of so many cells of a rectangle are zeros, hidden or revealed. The same cells are always picked. */
    public static int zerosAmong(int cells, int[][] field, int top, int left, int height, int width) {
        int zeros = 0;
        for (int sample = 1; sample <= cells; sample++) {
            // Multiples of two irrational numbers, taken as fractions of 2^32, fall in step with no pattern of walls.
            int cell = field[top + share(sample * 0xc13f_a9a9, height)][left + share(sample * 0x91e1_0da5, width)];
            zeros += Words.zeroBit(cell) | Words.zeroBit(cell - Grid.REVEALED);
        }
        return zeros;
    }

    private static int share(int fraction, int length) {
        return (int) ((Integer.toUnsignedLong(fraction) * length) >>> 32);
    }
}

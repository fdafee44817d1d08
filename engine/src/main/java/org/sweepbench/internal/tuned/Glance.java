package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Guesses how an opening will go on, from 64 cells of two neighbouring rows near it. A fill's own count shows only what is past.
 * A glance cannot tell which zeros belong to the opening, so it only moves a change of method within the counts' bounds.
 *
 * <p>Each run of zeros counts as a <em>corridor</em>, or as half of one if it is a single cell, since spans follow those twice
 * as fast. A <em>dead end</em> is zeros that have none beside them in the other row. It takes 2 off the count.
 *
 * <pre>
 *   0 0 # 0 0 0 # 0 # 0 # 0 0 # #      3 runs and 2 halves,
 *   # 0 # 0 0 # # 0 # 0 # 0 0 # 0      less 2 for the dead end on the right: 2 corridors
 * </pre>
 */
final class Glance {
    /** Ground with a dead end, of which under a third is zeros. At random, so few zeros make only small openings. */
    static final int SPARSE = -1;

    private Glance() {}

    /** How many corridors there are besides one, or else {@link #SPARSE}. */
    static int furtherCorridors(int[][] field, int row, int col, DetailObserver observer) {
        int height = Math.min(64, field.length);
        int width = Math.min(64, field[0].length);
        int left = startAround(col, width, field[0].length);
        // Not the cell's own row, which may be a level corridor that joins the others.
        int lowerRow = startAround(row, height, field.length) + 3 * height / 4;
        long lower = Words.zerosOf(field[lowerRow], left, width);
        long upper = Words.zerosOf(field[Math.max(lowerRow - 1, 0)], left, width);
        observer.cellsRead(2 * width);
        int deadEnds = runs((upper & ~Words.widen(lower)) | (lower & ~Words.widen(upper)));
        if (deadEnds > 0 && 3 * (Long.bitCount(upper) + Long.bitCount(lower)) < 2 * width) {
            return SPARSE;
        }
        int wide = runs(upper & upper >>> 1);
        int corridors = wide + (runs(upper) - wide) / 2 - 2 * deadEnds;
        return Math.max(corridors - 1, 0);
    }

    /** Where so many cells start, if they are to lie around one cell, and within a side of the field. */
    private static int startAround(int centre, int cells, int side) {
        return Math.max(0, Math.min(centre - cells / 2, side - cells));
    }

    private static int runs(long bits) {
        return Long.bitCount(bits & ~(bits << 1));
    }
}

package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Looks for corridors that run side by side near the click. The span fill finds those only one after another, so by its own
 * count it would be half done before it knew that tiles are faster.
 *
 * <p>A glance reads 64 cells of two neighbouring rows. Each run of zeros counts as a corridor, or as half of one if it is a single
 * cell, since the spans follow those twice as fast. A <em>dead end</em> is zeros with none beside them in the other row. It takes 2
 * off the count, so scattered zeros that lead nowhere give no corridor.
 *
 * <pre>
 *   0 0 # 0 0 0 # 0 # 0 # 0 0 # #      3 runs and 2 halves,
 *   # 0 # 0 0 # # 0 # 0 # 0 0 # 0      less 2 for the dead end on the right: 2 corridors
 * </pre>
 *
 * <p>It cannot tell whether the corridors belong to the opening, so it only hastens a change that the counts can undo.
 */
final class Glance {
    private Glance() {}

    /** How many corridors there are besides one. */
    static int furtherCorridors(int[][] field, int row, int col, DetailObserver observer) {
        int height = Math.min(64, field.length);
        int width = Math.min(64, field[0].length);
        int left = startAround(col, width, field[0].length);
        // Not the click's own row, which may be a level corridor that joins the others.
        int lowerRow = startAround(row, height, field.length) + 3 * height / 4;
        long lower = Words.zerosOf(field[lowerRow], left, width);
        long upper = Words.zerosOf(field[Math.max(lowerRow - 1, 0)], left, width);
        observer.cellsRead(2 * width);
        int deadEnds = runs((upper & ~Words.widen(lower)) | (lower & ~Words.widen(upper)));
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

package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Guesses how an opening will go on, from 64 cells of two neighbouring rows near it. A fill knows only the work
 * that it has done. A glance cannot tell which zeros belong to the opening, so it may guess wrong. The method that it
 * chose then runs over its budget, and hands over.
 *
 * <p>A <em>dead end</em> is a zero that touches no zero in the other row. Random zeros nearly always have one. With no dead
 * end, each run of zeros counts as a corridor.
 *
 * <pre>
 *   0 0 # 0 0 0 # 0 # # #      three corridors,
 *   # 0 # 0 0 # # 0 # # 0      but for the dead end on the right
 * </pre>
 */
final class Glance {
    enum Ground {
        /** It has a dead end, and under a third is zeros. At random, so few zeros make only small openings. */
        SPARSE,
        /** It has a dead end, and more zeros. At random, those join into one large opening. */
        RAGGED,
        /** It has at least three corridors, or two that are wider than a cell. Spans cost more there than tiles. */
        MANY_CORRIDORS,
        /** It is open, or has fewer corridors. */
        PLAIN
    }

    private Glance() {}

    static Ground near(int[][] field, int row, int col, DetailObserver observer) {
        int height = Math.min(64, field.length);
        int width = Math.min(64, field[0].length);
        int left = startAround(col, width, field[0].length);
        // Not the cell's own row, which may be a level corridor that joins the others.
        int lowerRow = startAround(row, height, field.length) + 3 * height / 4;
        long lower = WindowFill.zerosOf(field[lowerRow], left, width);
        long upper = WindowFill.zerosOf(field[Math.max(lowerRow - 1, 0)], left, width);
        observer.cellsRead(2 * width);
        if (((upper & ~Words.widen(lower)) | (lower & ~Words.widen(upper))) != 0) {
            return 3 * (Long.bitCount(upper) + Long.bitCount(lower)) < 2 * width ? Ground.SPARSE : Ground.RAGGED;
        }
        return runs(upper) > 2 || runs(upper & upper >>> 1) > 1 ? Ground.MANY_CORRIDORS : Ground.PLAIN;
    }

    /** Where so many cells start, if they are to lie around one cell, and within a side of the field. */
    private static int startAround(int centre, int cells, int side) {
        return Math.max(0, Math.min(centre - cells / 2, side - cells));
    }

    private static int runs(long bits) {
        return Long.bitCount(Words.runStarts(bits));
    }
}

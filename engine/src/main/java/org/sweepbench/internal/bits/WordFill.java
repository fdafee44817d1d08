package org.sweepbench.internal.bits;

import org.sweepbench.internal.fill.DetailObserver;

/**
 * Fills a small opening in a {@link BitPlane} by recursion from word to word, which needs no set-up and no allocation. A
 * larger opening is handed to a {@link TileFill}.
 */
public final class WordFill {
    /** Past this many cells the tiles take over. It also bounds the depth of the calls. */
    public static final int MOST_CELLS = 512;

    private WordFill() {}

    /** Clears the opening at a cell, if its bit is set, and returns its size. */
    public static long fill(BitPlane plane, int lane, int line) {
        return fillIfSeeded(plane, lane >>> 6, line, 1L << lane, 0);
    }

    /** Takes and returns the cells that the click has revealed so far. */
    private static long fillIfSeeded(BitPlane plane, int band, int line, long lanes, long revealed) {
        long seeds = plane.word(band, line) & lanes;
        return seeds == 0 ? revealed : fillWord(plane, band, line, seeds, revealed);
    }

    private static long fillWord(BitPlane plane, int band, int line, long seeds, long revealedBefore) {
        if (revealedBefore >= MOST_CELLS) {
            TileFill tiles = new TileFill(plane, DetailObserver.IDLE);
            tiles.seed(band, line >>> 6, 1L << line, seeds);
            return revealedBefore + tiles.finish();
        }
        long hidden = plane.word(band, line);
        long filled = Words.seededRuns(hidden, seeds);
        plane.setWord(band, line, hidden ^ filled);
        long revealed = revealedBefore + Long.bitCount(filled);
        revealed = fillIfSeeded(plane, band, line + 1, Words.widen(filled), revealed);
        revealed = fillIfSeeded(plane, band, line - 1, Words.widen(filled), revealed);
        // A filled bit at one end of its word touches three words of the next band, at their other end.
        for (int near = line - 1; near <= line + 1 && (filled << 63 | filled >>> 63) != 0; near++) {
            revealed = fillIfSeeded(plane, band - 1, near, filled << 63, revealed);
            revealed = fillIfSeeded(plane, band + 1, near, filled >>> 63, revealed);
        }
        return revealed;
    }
}

package org.sweepbench.internal.bits;

import org.sweepbench.internal.fill.DetailObserver;

/**
 * Fills most of a tile that is mostly zeros, by going <em>there and back</em>: across all 64 words, and then across them
 * again. Neither pass has a branch that depends on the cells, so none is mispredicted. The first pass leaves <em>shadows</em>
 * behind walls, the second fills most of them, and {@link TileSweep}'s strokes fill what is left.
 *
 * <pre>
 *   &gt; &gt; &gt; &gt; &gt; &gt;      &gt;  filled on the way there
 *   &gt; # # # # &gt;      #  a wall
 *   &gt; # &lt; &lt; &lt; &gt;      &lt;  a shadow, filled on the way back
 * </pre>
 */
final class DenseSweep {
    private static final int LEAST_SEEDS = 12;
    private static final int LEAST_ZEROS_IN_THREE_WORDS = 100; // of 192

    private final long[] filled;
    private final DetailObserver observer;

    /** What is filled in line i goes to {@code filled[i + 1]}. */
    DenseSweep(long[] filled, DetailObserver observer) {
        this.filled = filled;
        this.observer = observer;
    }

    /** Whether the fill comes in on a wide front, and a sample of the words is over half zeros. */
    static boolean pays(long[] words, int offset, long seeds) {
        return Long.bitCount(seeds) >= LEAST_SEEDS
                && Long.bitCount(words[offset + 10])
                                + Long.bitCount(words[offset + 32])
                                + Long.bitCount(words[offset + 53])
                        >= LEAST_ZEROS_IN_THREE_WORDS;
    }

    /** Goes from the tile's first line to its last, and back. Returns the lines that still hide a zero next to a filled cell. */
    long fromFirstLine(long[] words, int offset, long lanes, int band, int firstLine) {
        long reach = lanes;
        for (int line = 0; line < 64; line++) {
            reach = Words.carryAndSpread(words[offset + line], reach);
            filled[line + 1] = reach;
        }
        long unfinished = 0;
        long behind = 0;
        reach = 0;
        for (int line = 63; line >= 0; line--) {
            long reachBehind = reach;
            reach = fillWord(words, offset, line, reach, band, firstLine);
            unfinished = unfinished << 1 | Words.any(behind & (reach | reachBehind));
            behind = words[offset + line];
        }
        return unfinished << 1 | Words.any(behind & reach);
    }

    /** The same from its last line. The loops are written out again because the JIT needs to know their direction. */
    long fromLastLine(long[] words, int offset, long lanes, int band, int firstLine) {
        long reach = lanes;
        for (int line = 63; line >= 0; line--) {
            reach = Words.carryAndSpread(words[offset + line], reach);
            filled[line + 1] = reach;
        }
        long unfinished = 0;
        long behind = 0;
        reach = 0;
        for (int line = 0; line < 64; line++) {
            long reachBehind = reach;
            reach = fillWord(words, offset, line, reach, band, firstLine);
            unfinished = unfinished << 1 | Words.any(behind & (reach | reachBehind));
            behind = words[offset + line];
        }
        return Long.reverse(unfinished << 1 | Words.any(behind & reach));
    }

    /** Clears what either pass reaches in a word, and returns the bits that this touches. */
    private long fillWord(long[] words, int offset, int line, long reach, int band, int firstLine) {
        long hidden = words[offset + line];
        long cleared = hidden & Words.carryAndSpread(hidden, reach | filled[line + 1]);
        observer.wordSwept(band, firstLine + line, cleared);
        words[offset + line] = hidden ^ cleared;
        filled[line + 1] = cleared;
        return Words.widen(cleared);
    }
}

package org.sweepbench.internal.bits;

import java.util.Arrays;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Fills all that some seeds reach inside one tile, and records which of the filled cells lie on the tile's four edges.
 *
 * <p>It works in <em>strokes</em>. A stroke fills the seeded runs of one word, takes the bits next to them as the seeds of
 * the next word, and goes on in that direction until a word has no seed. On its way it leaves seeds in each word behind it
 * that still has a hidden zero next to a filled cell. Strokes in the opposite direction then start from those.
 *
 * <pre>
 *   line     0 1 2 3
 *            S &gt; &gt; &gt;      S  the seed
 *            # # # &gt;      &gt;  filled by the first stroke, left to right
 *            &lt; &lt; &lt; &gt;      &lt;  filled by the second, which starts at line 2
 * </pre>
 *
 * <p>Two kinds of tile have a short cut: one whose words are all alike, and one that is mostly zeros.
 */
final class TileSweep {
    private static final int WIDE_FRONT = 12; // seeds
    private static final int MOSTLY_ZEROS = 100; // of the 192 cells in three words

    private final DetailObserver observer;
    // The seeds that wait in line i are at i + 1, so that every line has two neighbours. All are 0 between fills.
    private final long[] seedsAt = new long[66];
    private final long[] filledAt = new long[66]; // likewise, what going there and back has filled in each line

    // The tile that is being filled.
    private int band;
    private int firstLine; // in its band
    private int last; // its last line

    // What the latest fill cleared.
    int count;
    int runs; // in how many runs those lay, from word to word
    long firstWord; // the cleared bits of the tile's first word
    long lastWord; // the cleared bits of its last word
    long lowEdge; // bit i: lane 0 of word i was cleared
    long highEdge; // bit i: lane 63 of word i was cleared

    TileSweep(DetailObserver observer) {
        this.observer = observer;
    }

    /** Clears all that the seeds lead to within their tile, and returns whether that was anything. */
    boolean fill(Tiles tiles, int band, int block, long lines, long lanes) {
        long[] words = tiles.words(band, block);
        int offset = tiles.offset(band, block);
        this.band = band;
        firstLine = 64 * block;
        last = Math.min(63, tiles.lines() - 1 - firstLine);
        if ((lines & lines - 1) == 0 && (words[offset + Long.numberOfTrailingZeros(lines)] & lanes) == 0) {
            return false; // most spills back to a tile find nothing
        }
        long firstBefore = words[offset];
        long lastBefore = words[offset + last];
        count = 0;
        runs = 0;
        lowEdge = 0;
        highEdge = 0;
        if ((firstBefore & lanes) != 0 && wordsAreAlike(words, offset)) {
            fillAllAlike(words, offset, lanes);
        } else {
            long waiting = plantSeeds(words, offset, lines, lanes);
            int step = waiting == 1L << last ? -1 : 1;
            if (frontIsWide(waiting, lanes, step) && isMostlyZeros(words, offset)) {
                waiting = goThereAndBack(words, offset);
                step = 1;
            }
            for (; waiting != 0; step = -step) {
                waiting = makeStrokes(words, offset, waiting, step);
            }
        }
        firstWord = firstBefore ^ words[offset];
        lastWord = lastBefore ^ words[offset + last];
        return count > 0;
    }

    /** Keeps those of the seeds that are hidden zeros, and returns the lines that have any. */
    private long plantSeeds(long[] words, int offset, long lines, long lanes) {
        long waiting = 0;
        for (long rest = lines; rest != 0; rest &= rest - 1) {
            int line = Long.numberOfTrailingZeros(rest);
            long seeds = words[offset + line] & lanes;
            seedsAt[line + 1] = seeds;
            waiting |= Words.any(seeds) << line;
        }
        return waiting;
    }

    /** Makes strokes in the direction {@code step} through all the waiting lines. Returns the lines that wait afterwards. */
    private long makeStrokes(long[] words, int offset, long waiting, int step) {
        long[] seedsAt = this.seedsAt;
        int end = step > 0 ? last : 0;
        long seededBehind = 0;
        for (long rest = waiting; rest != 0; ) {
            int line = step > 0 ? Long.numberOfTrailingZeros(rest) : 63 - Long.numberOfLeadingZeros(rest);
            long behind = line == last - end ? 0 : words[offset + line - step];
            long hidden = words[offset + line];
            long seeds = seedsAt[line + 1];
            long before = 0;
            while (true) {
                long filled = Words.seededRuns(hidden, seeds);
                observer.wordFilled(band, firstLine + line, filled);
                long reach = Words.widen(filled);
                seedsAt[line + 1 - step] = reach & behind;
                seededBehind |= Words.any(reach & behind) << line;
                behind = hidden ^ filled;
                words[offset + line] = behind;
                count += Long.bitCount(filled);
                runs += Long.bitCount(filled & ~before);
                before = filled;
                lowEdge |= (filled & 1) << line;
                highEdge |= filled >>> 63 << line;
                if (line == end) {
                    break;
                }
                hidden = words[offset + line + step];
                seeds = (hidden & reach) | seedsAt[line + 1 + step];
                if (seeds == 0) {
                    break;
                }
                line += step;
            }
            seedsAt[line + 1] = 0;
            rest &= step > 0 ? -2L << line : (1L << line) - 1;
        }
        return Long.rotateRight(seededBehind, step);
    }

    private boolean wordsAreAlike(long[] words, int offset) {
        return words[offset] == words[offset + last]
                && words[offset] == words[offset + last / 2]
                && Arrays.equals(words, offset, offset + last, words, offset + 1, offset + last + 1);
    }

    /** Fills a tile whose words are all equal, as on open ground. The first word's result is then every word's. */
    private void fillAllAlike(long[] words, int offset, long lanes) {
        long hidden = words[offset];
        long filled = Words.seededRuns(hidden, hidden & lanes);
        Arrays.fill(words, offset, offset + last + 1, hidden ^ filled);
        observer.wordsFilled(band, firstLine, last + 1, filled);
        runs = Long.bitCount(filled);
        count = runs * (last + 1);
        lowEdge = (filled & 1) == 0 ? 0 : Words.lowBits(last + 1);
        highEdge = filled >= 0 ? 0 : Words.lowBits(last + 1);
    }

    /** Whether many seeds lie in the word that the fill starts from, or in lane 0, where a carry starts. */
    private boolean frontIsWide(long waiting, long lanes, int step) {
        return Long.bitCount(lanes == 1 ? waiting : seedsAt[step > 0 ? 1 : last + 1]) >= WIDE_FRONT;
    }

    private boolean isMostlyZeros(long[] words, int offset) {
        return last == 63
                && Long.bitCount(words[offset + 10])
                                + Long.bitCount(words[offset + 32])
                                + Long.bitCount(words[offset + 53])
                        >= MOSTLY_ZEROS;
    }

    /**
     * Fills most of a tile that is mostly zeros, by going across all 64 words and then across them again. Neither pass has
     * a branch that depends on the cells, so none is mispredicted. The first pass leaves <em>shadows</em> behind walls, and
     * the second fills most of them. Returns the lines in which seeds wait for strokes to fill the rest.
     *
     * <pre>
     *   &gt; &gt; &gt; &gt; &gt; &gt;      &gt;  reached on the way there
     *   &gt; # # # # &gt;      #  a wall
     *   &gt; # &lt; &lt; &lt; &gt;      &lt;  a shadow, reached on the way back
     * </pre>
     */
    private long goThereAndBack(long[] words, int offset) {
        spreadForwards(words, offset, seedsAt);
        long unfinished = fillBackwards(words, offset, seedsAt, filledAt);
        Arrays.fill(seedsAt, 0);
        long waiting = 0;
        for (long rest = unfinished; rest != 0; rest &= rest - 1) {
            int line = Long.numberOfTrailingZeros(rest);
            long seeds = words[offset + line] & Words.widen(filledAt[line] | filledAt[line + 1] | filledAt[line + 2]);
            seedsAt[line + 1] = seeds;
            waiting |= Words.any(seeds) << line;
        }
        return waiting;
    }

    private static void spreadForwards(long[] words, int offset, long[] seedsAt) {
        long reach = 0;
        for (int line = 0; line < 64; line++) {
            reach = Words.carryAndSpread(words[offset + line], reach | seedsAt[line + 1]);
            seedsAt[line + 1] = reach;
        }
    }

    /** Clears each word as it passes, while the next word waits for the carry. Returns the lines that still hide a zero. */
    private long fillBackwards(long[] words, int offset, long[] seedsAt, long[] filledAt) {
        long reach = 0;
        long unfinished = 0;
        long low = 0;
        long high = 0;
        int cleared = 0;
        for (int line = 63; line >= 0; line--) {
            long hidden = words[offset + line];
            reach = Words.carryAndSpread(hidden, reach | seedsAt[line + 1]);
            long filled = hidden & reach;
            observer.wordSwept(band, firstLine + line, filled);
            filledAt[line + 1] = filled;
            words[offset + line] = hidden ^ filled;
            unfinished = 2 * unfinished + Words.any(hidden ^ filled);
            cleared += Long.bitCount(filled);
            low = 2 * low + (filled & 1);
            high = 2 * high + (filled >>> 63);
        }
        count = cleared;
        runs = 64; // at least: the tile is mostly zeros
        lowEdge = low;
        highEdge = high;
        return unfinished;
    }
}

package org.sweepbench.internal.bits;

import java.util.Arrays;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Fills all that some seeds reach inside one tile, and records which of the filled cells lie on the tile's four edges.
 *
 * <p>It works in <em>strokes</em>. A stroke fills the seeded runs of one word, takes the bits next to them as the seeds of
 * the next word, and goes on in that direction until a word has no seed. On its way it notes each word behind it that
 * still has a hidden zero next to a filled cell. Strokes in the opposite direction then start from those words.
 *
 * <pre>
 *   line     0 1 2 3
 *            S &gt; &gt; &gt;      S  the seed
 *            # # # &gt;      &gt;  filled by the first stroke, left to right
 *            &lt; &lt; &lt; &gt;      &lt;  filled by the second, which starts at line 2
 * </pre>
 *
 * <p>The stroke's loop keeps few variables, so that all of them fit in the processor's registers. That is why the count
 * and the edges are worked out afterwards, in {@link #tally}.
 */
final class TileSweep {
    private final DetailObserver observer;
    // The bits that this fill has cleared in line i are at i + 1. The two ends stay 0.
    private final long[] filledSoFar = new long[66];
    private final DenseSweep dense;

    // The tile that is being filled.
    private int band;
    private int block;
    private int offset;
    private int last; // its last line
    private long touched; // bit i: word i has a bit in filledSoFar

    // What the latest fill cleared.
    int count;
    long firstWord; // the cleared bits of the tile's first word
    long lastWord; // the cleared bits of its last word
    long lowEdge; // bit i: lane 0 of word i was cleared
    long highEdge; // bit i: lane 63 of word i was cleared

    TileSweep(DetailObserver observer) {
        this.observer = observer;
        dense = new DenseSweep(filledSoFar, observer);
    }

    /** Clears all that the seeds lead to within their tile, and returns whether that was anything. */
    boolean fill(Tiles tiles, int band, int block, long lines, long lanes) {
        long[] words = tiles.words(band, block);
        offset = tiles.offset(band, block);
        long seeded = linesWithHits(words, lines, lanes);
        if (seeded == 0) {
            return false;
        }
        this.band = band;
        this.block = block;
        last = Math.min(63, tiles.lines() - 1 - 64 * block);
        boolean fromAnEnd = (seeded & (1L | 1L << last)) != 0;
        if (fromAnEnd && wordsAreAlike(words)) {
            fillAllAlike(words, lanes);
            return true;
        }
        int step = seeded == 1L << last ? -1 : 1;
        long waiting;
        if (last == 63
                && (seeded == 1L || seeded == 1L << 63)
                && DenseSweep.pays(words, offset, words[offset + (step > 0 ? 0 : 63)] & lanes)) {
            waiting = step > 0
                    ? dense.fromFirstLine(words, offset, lanes, band, 64 * block)
                    : dense.fromLastLine(words, offset, lanes, band, 64 * block);
            touched = -1L;
            step = -step;
        } else {
            waiting = sweep(words, seeded, lanes, step);
        }
        while (waiting != 0) {
            step = -step;
            waiting = sweep(words, waiting, 0, step);
        }
        tally();
        return true;
    }

    private boolean wordsAreAlike(long[] words) {
        return words[offset] == words[offset + last]
                && words[offset] == words[offset + last / 2]
                && Arrays.equals(words, offset, offset + last, words, offset + 1, offset + last + 1);
    }

    /** Fills a tile whose words are all equal, as on open ground. The first word's result is then every word's. */
    private void fillAllAlike(long[] words, long lanes) {
        long hidden = words[offset];
        long filled = Words.seededRuns(hidden, hidden & lanes);
        Arrays.fill(words, offset, offset + last + 1, hidden ^ filled);
        observer.wordsFilled(band, 64 * block, last + 1, filled);
        count = Long.bitCount(filled) * (last + 1);
        firstWord = filled;
        lastWord = filled;
        lowEdge = (filled & 1) == 0 ? 0 : Words.lowBits(last + 1);
        highEdge = filled >= 0 ? 0 : Words.lowBits(last + 1);
    }

    /** Which of the given words have a hidden zero in one of the given lanes. */
    private long linesWithHits(long[] words, long lines, long lanes) {
        long hit = 0;
        for (long rest = lines; rest != 0; rest &= rest - 1) {
            int line = Long.numberOfTrailingZeros(rest);
            hit |= Words.any(words[offset + line] & lanes) << line;
        }
        return hit;
    }

    /**
     * Starts a stroke at each of the given words, in the direction {@code step}. Its seeds are {@code lanes} or, if that is 0,
     * the bits next to what was filled in it and in the word before. Returns the words that need a stroke in the opposite direction.
     */
    private long sweep(long[] words, long lines, long lanes, int step) {
        long behind = 0;
        for (long rest = lines; rest != 0; ) {
            int line = step > 0 ? Long.numberOfTrailingZeros(rest) : 63 - Long.numberOfLeadingZeros(rest);
            rest ^= 1L << line;
            long seeds = words[offset + line]
                    & (lanes != 0 ? lanes : Words.widen(filledSoFar[line + 1 - step] | filledSoFar[line + 1]));
            if (seeds != 0) {
                behind |= stroke(words, line, seeds, step);
            }
        }
        return behind;
    }

    /** Makes one stroke, and returns the words behind it in which it passed a hidden zero next to a filled cell. */
    private long stroke(long[] words, int firstLine, long firstSeeds, int step) {
        int line = firstLine;
        int end = step > 0 ? last : 0;
        long previous = line == last - end ? 0 : words[offset + line - step];
        long hidden = words[offset + line];
        long seeds = firstSeeds;
        long reachesBack = 0;
        while (true) {
            long filled = Words.seededRuns(hidden, seeds);
            observer.wordFilled(band, 64 * block + line, filled);
            // What earlier strokes filled here leads on too, which saves the strokes that would start from it.
            long all = filledSoFar[line + 1] | filled;
            long reach = Words.widen(all);
            reachesBack |= Words.any(reach & previous) << line;
            previous = hidden ^ filled;
            words[offset + line] = previous;
            filledSoFar[line + 1] = all;
            if (line == end) {
                break;
            }
            hidden = words[offset + line + step];
            seeds = reach & hidden;
            if (seeds == 0) {
                break;
            }
            line += step;
        }
        touched |= (2L << Math.max(firstLine, line)) - (1L << Math.min(firstLine, line));
        return Long.rotateRight(reachesBack, step);
    }

    /** Works out the count and the edges from {@code filledSoFar}, and clears that for the next fill. */
    private void tally() {
        firstWord = filledSoFar[1];
        lastWord = filledSoFar[last + 1];
        int cleared = 0;
        long low = 0;
        long high = 0;
        if (touched == -1L) { // a counted loop over every word is about twice as fast for each
            for (int line = 63; line >= 0; line--) {
                long filled = filledSoFar[line + 1];
                filledSoFar[line + 1] = 0;
                cleared += Long.bitCount(filled);
                low = low << 1 | (filled & 1);
                high = high << 1 | filled >>> 63;
            }
        } else {
            for (long rest = touched; rest != 0; rest &= rest - 1) {
                int line = Long.numberOfTrailingZeros(rest);
                long filled = filledSoFar[line + 1];
                filledSoFar[line + 1] = 0;
                cleared += Long.bitCount(filled);
                low |= (filled & 1) << line;
                high |= filled >>> 63 << line;
            }
        }
        touched = 0;
        count = cleared;
        lowEdge = low;
        highEdge = high;
    }
}

package org.sweepbench.internal.bits;

import java.util.Arrays;
import org.sweepbench.internal.fill.Observer;

/**
 * Fills within one tile, and tells what reached its edges.
 *
 * <p>A <em>stroke</em> fills word after word in one direction for as long as each touches the next. Where it touches
 * hidden zeros behind it, a stroke the other way starts later. Words that nothing touches are never looked at.
 *
 * <p>The stroke's loop holds as few values as it can, since more would not fit in the registers. That is why counts and
 * edges are tallied afterwards.
 */
final class TileSweep {
    private final Observer observer;
    private final long[] filledSoFar = new long[64]; // by line; all 0 between fills

    // The tile in hand.
    private int band;
    private int block;
    private int offset;
    private int last; // its last line
    private long strokeEnds; // bit i: a stroke began or ended at line i

    // What the latest fill cleared.
    int count;
    long firstWord; // the lanes of the tile's first line
    long lastWord; // the lanes of its last line
    long lowEdge; // the lines of lane 0
    long highEdge; // the lines of lane 63

    TileSweep(Observer observer) {
        this.observer = observer;
    }

    /** Clears all that the seeds lead to within their tile, and returns whether that was anything. */
    boolean fill(Tiles tiles, int band, int block, long lines, long lanes) {
        long[] words = tiles.words(band, block);
        this.band = band;
        this.block = block;
        offset = tiles.offset(band, block);
        last = Math.min(63, tiles.lines() - 1 - 64 * block);
        if (wordsAreAlike(words)) {
            return fillAllAlike(words, lanes);
        }
        long seeded = linesWithHits(words, lines, lanes);
        if (seeded == 0) {
            return false;
        }
        strokeEnds = 0;
        int step = seeded == 1L << last ? -1 : 1;
        long waiting = sweep(words, seeded, lanes, step);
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

    /** On open ground, or where straight corridors cross the words, one word's fill is every word's. */
    private boolean fillAllAlike(long[] words, long lanes) {
        long hidden = words[offset];
        if ((hidden & lanes) == 0) {
            return false;
        }
        long filled = Words.seededRuns(hidden, hidden & lanes);
        Arrays.fill(words, offset, offset + last + 1, hidden ^ filled);
        observer.wordsFilled(band, 64 * block, last + 1, filled);
        count = Long.bitCount(filled) * (last + 1);
        firstWord = filled;
        lastWord = filled;
        lowEdge = (filled & 1) == 0 ? 0 : Words.lowBits(last + 1);
        highEdge = filled >= 0 ? 0 : Words.lowBits(last + 1);
        return true;
    }

    private long linesWithHits(long[] words, long lines, long lanes) {
        int from = Long.numberOfTrailingZeros(lines);
        long hit = 0;
        for (int line = 63 - Long.numberOfLeadingZeros(lines); line >= from; line--) {
            hit = hit << 1 | Words.any(words[offset + line] & lanes);
        }
        return hit << from & lines;
    }

    /**
     * Starts a stroke at each of the lines, from the given lanes or, with none, from what the line behind it has filled.
     * Returns the lines that wait for a stroke the other way.
     */
    private long sweep(long[] words, long lines, long lanes, int step) {
        long behind = 0;
        for (long rest = lines; rest != 0; ) {
            int line = step > 0 ? Long.numberOfTrailingZeros(rest) : 63 - Long.numberOfLeadingZeros(rest);
            rest ^= 1L << line;
            long seeds = words[offset + line] & (lanes != 0 ? lanes : Words.widen(filledSoFar[line - step]));
            if (seeds != 0) {
                behind |= stroke(words, line, seeds, step);
            }
        }
        return behind;
    }

    private long stroke(long[] words, int firstLine, long firstSeeds, int step) {
        int line = firstLine;
        int end = step > 0 ? last : 0;
        long previous = line == last - end ? 0 : words[offset + line - step];
        long hidden = words[offset + line];
        long seeds = firstSeeds;
        long reachesBack = 0;
        while (true) {
            long filled = Words.seededRuns(hidden, seeds);
            observer.wordsFilled(band, 64 * block + line, 1, filled);
            long reach = Words.widen(filled);
            reachesBack |= Words.any(reach & previous) << line;
            previous = hidden ^ filled;
            words[offset + line] = previous;
            filledSoFar[line] |= filled;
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
        strokeEnds |= 1L << firstLine | 1L << line;
        return Long.rotateRight(reachesBack, step);
    }

    private void tally() {
        firstWord = filledSoFar[0];
        lastWord = filledSoFar[last];
        int from = Long.numberOfTrailingZeros(strokeEnds);
        int cleared = 0;
        long low = 0;
        long high = 0;
        for (int line = 63 - Long.numberOfLeadingZeros(strokeEnds); line >= from; line--) {
            long filled = filledSoFar[line];
            filledSoFar[line] = 0;
            cleared += Long.bitCount(filled);
            low = low << 1 | (filled & 1);
            high = high << 1 | filled >>> 63;
        }
        count = cleared;
        lowEdge = low << from;
        highEdge = high << from;
    }
}

package org.sweepbench.internal.bits;

import org.sweepbench.internal.fill.DetailObserver;

/**
 * Fills an opening in {@link Tiles}, one tile at a time, by clearing its bits. It is a breadth-first search whose nodes are
 * tiles, not cells.
 *
 * <p>A <em>visit</em> fills all that some seeds reach inside one tile. Where the filled cells touch the tile's edge, the
 * cells next to them become seeds for the neighbouring tile. That is a <em>spill</em>, and it waits in a queue. Only a
 * visit that clears a bit can spill, so time is linear in the opening, whatever its shape.
 *
 * <p>Spills to a tile in the same band are taken before spills to another band. That reads memory in order. It also enters
 * a tile through a whole word, which fills faster than entering it through one bit of every word.
 */
public final class TileFill {
    private static final long FIRST = 1L;
    private static final long LAST = 1L << 63;

    private final Tiles tiles;
    private final DetailObserver observer;
    private final int blocks;

    private final TileSweep sweep;
    private final SeedQueue along;
    private final SeedQueue across;
    private final SeenEdges seen;
    private long revealed;

    public TileFill(Tiles tiles, DetailObserver observer) {
        this.tiles = tiles;
        this.blocks = Words.count(tiles.lines());
        this.along = new SeedQueue(observer);
        this.across = new SeedQueue(observer);
        this.observer = observer;
        this.seen = new SeenEdges(blocks);
        this.sweep = new TileSweep(observer);
    }

    /**
     * Visits a tile at once, from some <em>seeds</em>: the bits {@code lanes} of each word named in {@code lines}. A seed that
     * is no hidden zero is ignored. What spills from the tile waits for {@link #finish}.
     */
    public void seed(int band, int block, long lines, long lanes) {
        visit(band, block, lines, lanes, 0);
    }

    /** Fills the opening at one cell, and returns its size. */
    public long fillFrom(int lane, int line) {
        seed(lane >>> 6, line >>> 6, 1L << line, 1L << lane);
        return finish();
    }

    /** Fills until no spill is left, and returns how many bits this fill has cleared. */
    public long finish() {
        while (true) {
            SeedQueue next = along.isEmpty() ? across : along;
            if (next.isEmpty()) {
                return revealed;
            }
            next.take();
            // The tile may have been visited since these seeds were queued.
            long lines = next == along ? next.lines : seen.unseen(next.band, next.block, next.lines, next.lanes);
            if (lines != 0) {
                visit(next.band, next.block, lines, next.lanes, next == along ? next.lanes : 0);
            }
        }
    }

    /**
     * Seeds from the same band lie next to cells that hide no zero any more, in the lanes {@code cameFrom}. The visit
     * <em>never spills back</em> to those, which halves the visits along a corridor.
     */
    private void visit(int band, int block, long lines, long lanes, long cameFrom) {
        if (sweep.fill(tiles, band, block, lines, lanes)) {
            revealed += sweep.count;
            spillAlong(band, block - 1, LAST, Words.widen(sweep.firstWord) & ~(lines == FIRST ? cameFrom : 0));
            spillAlong(band, block + 1, FIRST, Words.widen(sweep.lastWord) & ~(lines == LAST ? cameFrom : 0));
            if ((sweep.lowEdge | sweep.highEdge) != 0) {
                seen.add(band, block, sweep.lowEdge, sweep.highEdge);
                spillAcross(straightThrough(band, -1, block, sweep.lowEdge), block, sweep.lowEdge, LAST);
                spillAcross(straightThrough(band, 1, block, sweep.highEdge), block, sweep.highEdge, FIRST);
            }
        }
    }

    /**
     * Follows a corridor that leaves a tile by one line and runs <em>straight through</em> the tiles beyond it. Each is one
     * full word between two empty ones, and needs no visit. Returns the first band in which that is not so.
     *
     * <pre>
     *   line 4   # # # # | # # # # | # # 0 #
     *   line 5   &gt; &gt; &gt; &gt; | &gt; &gt; &gt; &gt; | 0 0 0 #      | parts one band from the next
     *   line 6   # # # # | # # # # | # # # #
     * </pre>
     */
    private int straightThrough(int from, int step, int block, long edge) {
        int band = from + step;
        int line = Long.numberOfTrailingZeros(edge);
        if (Long.bitCount(edge) != 1 || line == 0 || line >= Math.min(63, tiles.lines() - 1 - 64 * block)) {
            return band;
        }
        for (; band >= 0 && band < tiles.bands(); band += step) {
            long[] words = tiles.words(band, block);
            int at = tiles.offset(band, block) + line;
            if ((~words[at] | words[at - 1] | words[at + 1]) != 0) {
                break;
            }
            words[at] = 0;
            observer.wordCrossed(band, 64 * block + line);
            revealed += 64;
        }
        return band;
    }

    /** Seeds the nearest word of the next tile in this band. */
    private void spillAlong(int band, int block, long line, long lanes) {
        if (lanes != 0 && block >= 0 && block < blocks) {
            along.add(band, block, line, lanes);
        }
    }

    /** Seeds the nearest lane of the tile in the next band, and a corner cell of each tile beside that one. */
    private void spillAcross(int band, int block, long edge, long lane) {
        if (edge == 0 || band < 0 || band >= tiles.bands()) {
            return;
        }
        queueAcross(band, block, Words.widen(edge) & Words.lowBits(tiles.lines() - 64 * block), lane);
        if ((edge & FIRST) != 0 && block > 0) {
            queueAcross(band, block - 1, LAST, lane);
        }
        if ((edge & LAST) != 0 && block + 1 < blocks) {
            queueAcross(band, block + 1, FIRST, lane);
        }
    }

    private void queueAcross(int band, int block, long lines, long lane) {
        long unseen = seen.unseen(band, block, lines, lane);
        if (unseen != 0) {
            across.add(band, block, unseen, lane);
        }
    }
}

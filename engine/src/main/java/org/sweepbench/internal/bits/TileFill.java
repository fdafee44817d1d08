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
    /** Another fill, which can finish an opening that the tiles have begun. */
    public interface Successor {
        /** Goes on from a cell that touches the opening, if it is a hidden zero. */
        void goOnFrom(int lane, int line);
    }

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
    private long runs;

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
     * is no hidden zero is ignored. What spills from the tile waits for {@link #advance}.
     */
    public void seed(int band, int block, long lines, long lanes) {
        visit(band, block, lines, lanes, 0);
    }

    public void seedCell(int lane, int line) {
        seed(lane >>> 6, line >>> 6, 1L << line, 1L << lane);
    }

    /** Fills the opening at one cell, and returns its size. */
    public long fillFrom(int lane, int line) {
        seedCell(lane, line);
        return finish();
    }

    /** Fills until no spill is left, and returns how many bits this fill has cleared. */
    long finish() {
        while (advance()) {}
        return revealed;
    }

    /** Takes the next spill, and returns false if none waits. */
    public boolean advance() {
        SeedQueue next = nextQueue();
        if (next.isEmpty()) {
            return false;
        }
        next.take();
        // The tile may have been visited since these seeds were queued.
        long lines = next == along ? next.lines : seen.unseen(next.band, next.block, next.lines, next.lanes);
        if (lines != 0) {
            visit(next.band, next.block, lines, next.lanes, next.cameFrom);
        }
        return true;
    }

    /** Ends this fill, and passes on each seed that still waits. */
    public void handOver(Successor successor) {
        for (SeedQueue next = nextQueue(); !next.isEmpty(); next = nextQueue()) {
            next.take();
            for (long lines = next.lines; lines != 0; lines &= lines - 1) {
                int line = 64 * next.block + Long.numberOfTrailingZeros(lines);
                for (long lanes = next.lanes; lanes != 0; lanes &= lanes - 1) {
                    successor.goOnFrom(64 * next.band + Long.numberOfTrailingZeros(lanes), line);
                }
            }
        }
    }

    private SeedQueue nextQueue() {
        return along.isEmpty() ? across : along;
    }

    /** How many bits this fill has cleared. */
    public long revealed() {
        return revealed;
    }

    /** In about how many runs from word to word they lay, with each run cut at the edges of its tile. */
    public long runs() {
        return runs;
    }

    /** For seeds that spilled from the same band, {@code cameFrom} is the cells that were filled beside them. */
    private void visit(int band, int block, long lines, long lanes, long cameFrom) {
        if (!sweep.fill(tiles, band, block, lines, lanes)) {
            return;
        }
        revealed += sweep.count;
        runs += sweep.runs;
        spillAlong(band, block - 1, 63, sweep.firstWord, lines == FIRST ? cameFrom : 0);
        spillAlong(band, block + 1, 0, sweep.lastWord, lines == LAST ? cameFrom : 0);
        if ((sweep.lowEdge | sweep.highEdge) != 0) {
            seen.add(band, block, sweep.lowEdge, sweep.highEdge);
            long onBoard = Words.lowBits(tiles.lines() - 64 * block);
            spillAcross(
                    straightThrough(band, -1, block, sweep.lowEdge), block, Words.widen(sweep.lowEdge) & onBoard, LAST);
            spillAcross(
                    straightThrough(band, 1, block, sweep.highEdge),
                    block,
                    Words.widen(sweep.highEdge) & onBoard,
                    FIRST);
        }
    }

    /**
     * Seeds the nearest word of the next tile in this band, if it hides a zero beside the filled cells. It <em>never spills
     * back</em> to the cells that the visit came from, which halves the visits along a corridor.
     *
     * <p>A filled corner also touches one cell of the tile on its diagonal. That cell is seeded only if the cell beside the
     * corner is no zero, since a zero there will spill to it anyway.
     *
     * <pre>
     *   . F | b      F  the filled corner
     *   ----+----    b  the cell beside it
     *   . . | d      d  the cell on its diagonal
     * </pre>
     */
    private void spillAlong(int band, int block, int line, long filled, long cameFrom) {
        if (filled == 0 || block < 0 || block >= blocks) {
            return;
        }
        long lanes = Words.widen(filled) & ~Words.widen(cameFrom);
        long hidden = lanes == 0 ? 0 : tiles.words(band, block)[tiles.offset(band, block) + line];
        if ((hidden & lanes) != 0) {
            along.add(band, block, 1L << line, hidden & lanes, filled);
        }
        long corners = filled & ~(hidden | cameFrom) & (FIRST | LAST);
        if (corners != 0) {
            spillAcross(band - 1, block, (corners & FIRST) << line, LAST);
            spillAcross(band + 1, block, corners >>> 63 << line, FIRST);
        }
    }

    /** Seeds some lines of a tile in the next band, in its nearest lane. */
    private void spillAcross(int band, int block, long lines, long lane) {
        if (lines != 0 && band >= 0 && band < tiles.bands()) {
            long unseen = seen.unseen(band, block, lines, lane);
            if (unseen != 0) {
                across.add(band, block, unseen, lane, 0);
            }
        }
    }

    /**
     * Follows a corridor that leaves a tile by one line and runs <em>straight through</em> the tiles beyond it. Each is one
     * full word between two empty ones, and needs no visit. Returns the first band in which that is not so. It packs no
     * tile, so that one step of the fill cannot run up a cost without limit.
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

        for (; band >= 0 && band < tiles.bands() && tiles.isPacked(band, block); band += step) {
            long[] words = tiles.words(band, block);
            int at = tiles.offset(band, block) + line;
            if ((~words[at] | words[at - 1] | words[at + 1]) != 0) {
                break;
            }
            words[at] = 0;
            observer.wordCrossed(band, 64 * block + line);
            revealed += 64;
            runs += 64;
        }
        return band;
    }
}

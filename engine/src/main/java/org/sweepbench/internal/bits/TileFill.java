package org.sweepbench.internal.bits;

import org.sweepbench.internal.fill.Observer;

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
public final class TileFill implements SeedSink {
    private static final long FIRST = 1L;
    private static final long LAST = 1L << 63;

    private final Tiles tiles;
    private final int blocks;
    private final Observer observer;
    private final TileSweep sweep;
    private final SeedQueue along = new SeedQueue();
    private final SeedQueue across = new SeedQueue();
    private final SeedSink spillVisitor = this::visitSpill;
    private long revealed;

    public TileFill(Tiles tiles, Observer observer) {
        this.tiles = tiles;
        this.blocks = Words.count(tiles.lines());
        this.observer = observer;
        this.sweep = new TileSweep(observer);
    }

    /** Visits the seeds' tile at once. What spills from it waits for {@link #finish}. */
    @Override
    public void seed(int band, int block, long lines, long lanes) {
        visit(band, block, lines, lanes, 0, 0);
    }

    /** Fills until no spill is left, and returns how many bits this fill has cleared. */
    public long finish() {
        while (!along.isEmpty() || !across.isEmpty()) {
            (along.isEmpty() ? across : along).takeInto(spillVisitor);
        }
        return revealed;
    }

    /** How many bits this fill has cleared so far. */
    public long revealed() {
        return revealed;
    }

    private void queueAcross(int band, int block, long lines, long lane) {
        across.seed(band, block, lines, lane);
        observer.seedsQueued(band, block, lines, lane);
    }

    /**
     * A spill from another band seeds only the first or the last lane. The cells just across the edge from those seeds have
     * been seen already, so the visit is told not to spill back to them.
     */
    private void visitSpill(int band, int block, long lines, long lanes) {
        observer.seedsTaken(band, block, lines, lanes);
        visit(band, block, lines, lanes, lanes == FIRST ? lines : 0, lanes == LAST ? lines : 0);
    }

    private void visit(int band, int block, long lines, long lanes, long doneBelow, long doneAbove) {
        if (sweep.fill(tiles, band, block, lines, lanes)) {
            revealed += sweep.count;
            spillAlong(band, block - 1, LAST, sweep.firstWord);
            spillAlong(band, block + 1, FIRST, sweep.lastWord);
            spillAcross(band - 1, block, sweep.lowEdge, doneBelow, LAST);
            spillAcross(band + 1, block, sweep.highEdge, doneAbove, FIRST);
        }
    }

    /** Seeds the nearest word of the next tile in this band, wherever it touches the cells that were filled. */
    private void spillAlong(int band, int block, long line, long filled) {
        if (filled != 0 && block >= 0 && block < blocks) {
            along.seed(band, block, line, Words.widen(filled));
            observer.seedsQueued(band, block, line, Words.widen(filled));
        }
    }

    /** Seeds the nearest lane of the tile in the next band, and a corner cell of each tile beside that one. */
    private void spillAcross(int band, int block, long edge, long done, long lane) {
        if (edge == 0 || band < 0 || band >= tiles.bands()) {
            return;
        }
        long lines = Words.widen(edge) & ~done & Words.lowBits(tiles.lines() - 64 * block);
        if (lines != 0) {
            queueAcross(band, block, lines, lane);
        }
        if ((edge & FIRST) != 0 && block > 0) {
            queueAcross(band, block - 1, LAST, lane);
        }
        if ((edge & LAST) != 0 && block + 1 < blocks) {
            queueAcross(band, block + 1, FIRST, lane);
        }
    }
}

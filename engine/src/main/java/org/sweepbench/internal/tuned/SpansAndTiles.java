package org.sweepbench.internal.tuned;

import java.util.BitSet;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.spans.SpanFill;

/**
 * Fills a large opening in spans or in tiles. Each goes on until it has clearly cost more than the other would have, and then
 * hands over all that still waits. The package's comment gives the bound that follows.
 *
 * <p>A <em>span</em> is a run of zeros in one row, and needs no set-up. A 64×64 <em>tile</em> must first be packed into
 * bits, and is then filled a column at a time. So a lone corridor suits spans, and ground with many spans suits tiles.
 */
final class SpansAndTiles {
    // Costs, in the units of SpanFill.cost(). A lone corridor takes at most 64 spans to cross a tile, which costs less.
    private static final int TILE = 160;

    private final int[][] field;
    private final DetailObserver observer;
    private final SpanFill spans;
    private final long costOfStartingTiles;
    private long revealedInTiles;
    private long budgetOfSpans; // how much they may cost before the tiles take over
    private boolean mayGlance = true;

    SpansAndTiles(int[][] field, DetailObserver observer) {
        this.field = field;
        this.observer = observer;
        spans = new SpanFill(field, observer);
        costOfStartingTiles = (long) TILE * WindowFill.costOfStartingTiles(field);
        budgetOfSpans = costOfStartingTiles - TILE; // the first tile is added when they come to it
    }

    /** Reveals the opening at a zero, and returns its size. */
    long fill(int row, int col, boolean tilesFirst) {
        if (tilesFirst) {
            fillTiles(row, col, true);
        } else {
            spans.startAt(row, col);
        }
        BitSet touched = new BitSet();
        while (spans.advance(32)) {
            int tile = outwards(spans.nextRow() / 64 - row / 64) * Words.count(field[0].length) + spans.nextCol() / 64;
            budgetOfSpans += touched.get(tile) ? 0 : TILE;
            touched.set(tile);
            if (mayGlance && spans.hasBranched()) {
                glance(row, col);
            }
            if (spans.cost() > budgetOfSpans) {
                fillTiles(row, col, false);
            }
        }
        return revealedInTiles + spans.revealed();
    }

    /** Looks near the click, when the opening first branches. Until then, nothing suggests that the ways beside it are its own. */
    private void glance(int row, int col) {
        mayGlance = false;
        Glance.Ground ground = Glance.near(field, row, col, observer);
        if (ground == Glance.Ground.PLAIN) {
            // Such an opening is seldom small, so the spans lose their credit for the tiles' start.
            budgetOfSpans -= costOfStartingTiles - TILE;
        } else if (ground != Glance.Ground.SPARSE) {
            budgetOfSpans = 0;
        }
    }

    /** Goes on in tiles, from the spans' waiting ranges, or from the click. */
    private void fillTiles(int row, int col, boolean fromClick) {
        mayGlance = false;
        FieldTiles tiles = new FieldTiles(field, observer);
        TileFill fill = new TileFill(tiles, observer);
        // The more the spans have cost, the more the tiles may waste before they hand back.
        long allowedLoss = 4 * (costOfStartingTiles + spans.cost());
        try (tiles) {
            if (fromClick) {
                fill.seedCell(row, col);
            }
            spans.handOver(fill);
            while (fill.advance()
                    && TILE * tiles.cost() <= allowedLoss + 2 * SpanFill.costOf(fill.runs(), fill.revealed())) {}
        }
        revealedInTiles += fill.revealed();
        budgetOfSpans += TILE * tiles.cost();
        fill.handOver(spans);
    }

    /** Numbers the bands 0, -1, 1, -2 from the click's as 0, 1, 2, 3, so that a click far down the field needs no large set. */
    private static int outwards(int bandsAway) {
        return bandsAway < 0 ? -2 * bandsAway - 1 : 2 * bandsAway;
    }
}

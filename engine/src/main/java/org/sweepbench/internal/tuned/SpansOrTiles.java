package org.sweepbench.internal.tuned;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.PackingBudget;
import org.sweepbench.internal.bits.SparseBits;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.spans.SpanFill;

/**
 * Fills a large opening in spans or in tiles, and changes between them as the opening does.
 *
 * <p>A <em>span</em> is a run of zeros in one row, and needs no set-up. A 64×64 <em>tile</em> must first be packed into
 * bits, and is then filled very fast. So tiles win when each holds many short spans. The signs of that are short spans in
 * a fill that keeps branching, or keeps coming back to the same tiles.
 *
 * <p>Spans win when they are long, and on a lone corridor that passes through each tile once. So the fill goes back to
 * spans as soon as its tiles hold too few of the opening's cells to pay for their packing.
 */
public final class SpansOrTiles extends FloodFill {
    private static final int SPANS_PER_LOOK = 64;
    private static final int LONG_SPAN = 512;
    private static final int BRANCHES_PER_LOOK = 4;
    private static final int SIGNS_BEFORE_SWITCH = 4;

    private final DetailObserver observer;

    public SpansOrTiles(DetailObserver observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        return fill(field, row, col, null);
    }

    /** Also adds the revealed cells to {@code opened}, if that is given, with rows as lines. */
    long fill(int[][] field, int row, int col, @Nullable SparseBits opened) {
        SpanFill spans = new SpanFill(field, row, col, opened, observer);
        long inTiles = 0;
        while (true) {
            PackingBudget budget = new PackingBudget(field);
            if (finishesBeforeTilesPay(spans, budget)) {
                return spans.revealed() + inTiles;
            }
            inTiles += fillWhileTilesPay(field, spans, budget, opened);
        }
    }

    /** Reveals 64 spans at a time. Returns true when the opening is done, or false once it has seen enough signs. */
    private static boolean finishesBeforeTilesPay(SpanFill spans, PackingBudget budget) {
        Set<Long> tilesSeen = new HashSet<>();
        int signs = 0;
        while (signs < SIGNS_BEFORE_SWITCH + tilesSeen.size() / 8 || !budget.covers(tilesSeen.size())) {
            long before = spans.revealed();
            int waitingBefore = spans.waiting();
            if (spans.advance(SPANS_PER_LOOK)) {
                return true;
            }
            budget.addRevealed(spans.revealed() - before);
            boolean shortSpans = spans.revealed() - before < SPANS_PER_LOOK * LONG_SPAN;
            boolean branching = spans.waiting() - waitingBefore >= BRANCHES_PER_LOOK;
            boolean cameBack = !tilesSeen.add(spans.latestTile());
            if (shortSpans && (branching || cameBack)) {
                signs++;
            }
        }
        return false;
    }

    /** Takes over the spans' ranges, and gives back whatever it leaves undone. Returns how many cells it revealed. */
    private long fillWhileTilesPay(int[][] field, SpanFill spans, PackingBudget budget, @Nullable SparseBits opened) {
        spans.dropSpentRanges();
        FieldTiles tiles = new FieldTiles(field, budget, opened, observer);
        TileFill fill = new TileFill(tiles, observer);
        try {
            // A range is taken only when the last is done. The first usually reaches the whole opening, and a fill that
            // spreads from one place keeps fewer tiles packed at once.
            while (budget.covers(0) && (fill.advance() || spans.handOverOne(fill::seedRange))) {}
        } finally {
            tiles.unpack();
        }
        tiles.noteOpened();
        fill.handOver((band, block, lines, lanes) -> startSpans(field, spans, 64 * band, lanes, 64 * block, lines));
        return fill.revealed();
    }

    private void startSpans(int[][] field, SpanFill spans, int top, long rows, int left, long cols) {
        for (long restOfRows = rows & Words.lowBits(field.length - top);
                restOfRows != 0;
                restOfRows &= restOfRows - 1) {
            for (long restOfCols = cols; restOfCols != 0; restOfCols &= restOfCols - 1) {
                int row = top + Long.numberOfTrailingZeros(restOfRows);
                int col = left + Long.numberOfTrailingZeros(restOfCols);
                observer.cellsRead(1);
                if (field[row][col] == 0) {
                    spans.startAt(row, col);
                }
            }
        }
    }
}

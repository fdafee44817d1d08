package org.sweepbench.internal.tuned;

import java.util.HashSet;
import java.util.Set;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.spans.SpanFill;

/**
 * Starts as {@link Scanline}, which needs no set-up, and changes to {@link Bitboard} once that would be faster.
 *
 * <p>{@code Scanline} reveals a <em>span</em> at a time, which is a run of zeros in one row. {@code Bitboard} must first
 * pack a 64×64 <em>tile</em> into bits, and then fills it very fast. So tiles win when each holds many short spans. The
 * signs of that are short spans in a fill that keeps branching, or keeps coming back to the same tiles.
 *
 * <p>Spans win on a small opening, on long spans, and on a lone corridor that passes through each tile once. On a field
 * only a few cells wide, a tile is so cheap to pack that short spans are enough of a sign.
 */
public final class Adaptive extends FloodFill {
    private static final int SPANS_PER_LOOK = 64;
    private static final int LONG_SPAN = 512;
    private static final int BRANCHES_PER_LOOK = 4;
    private static final int THIN_FIELD = 24;
    private static final int SIGNS_BEFORE_SWITCH = 4;

    private final Observer observer;

    public Adaptive(Observer observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        SpanFill spans = new SpanFill(field, row, col, observer);
        return finishesBeforeTilesPay(field, spans)
                ? spans.revealed()
                : finishInTiles(spans, new FieldTiles(field, observer), observer);
    }

    /** Reveals all that the spans have left, and returns the size of the whole opening. */
    public static long finishInTiles(SpanFill spans, FieldTiles tiles, Observer observer) {
        TileFill fill = new TileFill(tiles, observer);
        try {
            // Finish each waiting range before seeding the next. The first usually reaches the whole opening, and a
            // fill
            // that spreads from one place keeps fewer tiles packed at once.
            spans.handOver((row, from, to) -> {
                fill.seedRange(row, from, to);
                fill.finish();
            });
            return spans.revealed() + fill.revealed();
        } finally {
            tiles.unpack();
        }
    }

    /** Reveals 64 spans at a time. Returns true when the opening is done, or false once it has seen enough signs. */
    public static boolean finishesBeforeTilesPay(int[][] field, SpanFill spans) {
        if (spans.advance(SPANS_PER_LOOK)) {
            return true;
        }
        boolean thin = Math.min(field.length, field[0].length) <= THIN_FIELD;
        Set<Long> tilesSeen = new HashSet<>();
        int signs = 0;
        while (signs < SIGNS_BEFORE_SWITCH + tilesSeen.size() / 8) {
            long before = spans.revealed();
            int waitingBefore = spans.waiting();
            if (spans.advance(SPANS_PER_LOOK)) {
                return true;
            }
            boolean shortSpans = spans.revealed() - before < SPANS_PER_LOOK * LONG_SPAN;
            boolean branching = spans.waiting() - waitingBefore >= BRANCHES_PER_LOOK;
            long tile = (long) (spans.latestRow() / 64) * Words.count(field[0].length) + spans.latestCol() / 64;
            if (shortSpans && (thin || branching || !tilesSeen.add(tile))) {
                signs++;
            }
        }
        return false;
    }
}

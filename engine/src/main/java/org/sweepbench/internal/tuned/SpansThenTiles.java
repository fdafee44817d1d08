package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.Sample;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.spans.SpanFill;

/**
 * Fills a large opening in spans, and changes to tiles, for good, once they look faster.
 *
 * <p>A <em>span</em> is a run of zeros in one row, and needs no set-up. A 64×64 <em>tile</em> must first be packed into
 * bits, and is then filled a column at a time. So spans win on open ground and along a lone corridor, and tiles win where
 * the opening keeps forking or turning back. The choice is therefore made only at such a <em>fork</em>.
 *
 * <p>If a sample shows that the field has many zeros, the opening is probably large, and a few forks are enough. Otherwise
 * the fill goes on in spans until tiles would have saved about as much as it costs to pack some.
 */
public final class SpansThenTiles extends FloodFill {
    private static final int FEW_FORKS = 4;
    private static final int SAMPLE = 64;
    // With fewer than a third of its cells zeros, a random board has only small openings.
    private static final int MANY_ZEROS = 22;

    // What tiles would have saved, in units of the time for one short span.
    private static final int SAVED_AT_A_FORK = 16;
    private static final int LOST_ON_A_SLANT = 2;
    private static final int WORTH_PACKING = 512;

    private final DetailObserver observer;

    public SpansThenTiles(DetailObserver observer) {
        this.observer = observer;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        SpanFill spans = new SpanFill(field, row, col, observer);
        boolean sampled = false;
        long savedBetweenForks = 0;
        long spansAtFork = 0;
        for (int colAtFork = col; spans.advanceToFork(); colAtFork = spans.forkCol()) {
            // A word holds many of the spans on a way that goes up or down, but few of those on a way that slants.
            long way = spans.spans() - spansAtFork;
            savedBetweenForks += 2L * Math.abs(spans.forkCol() - colAtFork) < way ? way : -LOST_ON_A_SLANT * way;
            spansAtFork = spans.spans();
            boolean tilesPay = savedBetweenForks + SAVED_AT_A_FORK * spans.forks() > WORTH_PACKING;
            if (!tilesPay && !sampled && spans.forks() >= FEW_FORKS) {
                sampled = true;
                observer.cellsRead(SAMPLE);
                tilesPay = Sample.zerosAmong(SAMPLE, field) >= MANY_ZEROS;
            }
            if (tilesPay) {
                return spans.revealed() + FieldTiles.reveal(field, spans::handOver, observer);
            }
        }
        return spans.revealed();
    }
}

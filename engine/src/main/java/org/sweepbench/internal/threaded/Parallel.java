package org.sweepbench.internal.threaded;

import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.spans.SpanFill;
import org.sweepbench.internal.tuned.Adaptive;

/**
 * {@link Adaptive}, with its tiles shared among the machine's cores: see {@link Crew}.
 *
 * <p>It gains where packing, filling and writing back can go on in several places at once. It gains nothing while
 * adaptive stays with spans, because each span is found only through the one before, and it loses the cost of starting
 * threads on openings that turn out not to be large.
 */
public final class Parallel extends FloodFill {
    private final int threads;

    public Parallel(int threads) {
        this.threads = threads;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        SpanFill spans = new SpanFill(field, row, col, Observer.IDLE);
        if (Adaptive.finishesBeforeTilesPay(field, spans)) {
            return spans.revealed();
        }
        return spans.revealed() + new Crew(field, threads).finish(spans);
    }
}

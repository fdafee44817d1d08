package org.sweepbench.internal.threaded;

import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.spans.SpanFill;
import org.sweepbench.internal.tuned.Adaptive;

/**
 * {@link Adaptive}, with the machine's other cores to help on a large opening.
 *
 * <p>Wide open ground is cut into {@link Stripes} of rows, and each is filled by its own thread. In a ragged opening the
 * caller's thread does all the filling, while helper threads pack the field into bits ahead of it and write the result
 * back behind it: see {@link SharedTiles}. More cores then cannot make the click faster than the filling alone.
 *
 * <p>It gains nothing on a corridor of long spans, because each span is found only through the one before. On an opening
 * that turns out to be small, it loses the time that it takes to start a thread.
 */
public final class Parallel extends FloodFill {
    private final int threads;

    public Parallel(int threads) {
        this.threads = threads;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        Stripes stripes = Stripes.through(field, row, col, threads);
        return stripes != null ? stripes.fill() : fillWithHelpers(field, row, col);
    }

    private long fillWithHelpers(int[][] field, int row, int col) {
        SpanFill spans = new SpanFill(field, row, col, Observer.IDLE);
        if (Adaptive.finishesBeforeTilesPay(field, spans)) {
            return spans.revealed();
        }
        try (Crew crew = new Crew(threads - 1)) {
            return Adaptive.finishInTiles(spans, new SharedTiles(field, crew), Observer.IDLE);
        }
    }
}

package org.sweepbench.internal.threaded;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.tuned.Adaptive;

/**
 * {@link Adaptive}, with the machine's other cores to help on a large opening that covers most of its field. The field is
 * then cut into {@link Stripes} of rows, and each is filled by its own thread.
 *
 * <p>On any other opening it starts no thread. Each part of a corridor, or of a ragged opening, is found only through the
 * part before it, so a second thread would have nowhere to start.
 */
public final class Parallel extends Adaptive {
    // About a millisecond of filling, which is several times what it costs to scout and to start a thread.
    public static final long CELLS_PER_THREAD = 3_000_000;

    private final int threads;
    private final long cellsPerThread;

    public Parallel(int threads) {
        this(threads, CELLS_PER_THREAD);
    }

    /** It uses no more threads than the field has so many cells for. */
    public Parallel(int threads, long cellsPerThread) {
        super(DetailObserver.IDLE);
        this.threads = threads;
        this.cellsPerThread = cellsPerThread;
    }

    @Override
    protected long fillLarge(int[][] field, int row, int col, boolean tilesFirst) {
        long most = Math.min(threads, (long) field.length * field[0].length / cellsPerThread);
        Stripes stripes = Stripes.from(field, row, col, most);
        return stripes != null ? stripes.fill() : super.fillLarge(field, row, col, tilesFirst);
    }
}

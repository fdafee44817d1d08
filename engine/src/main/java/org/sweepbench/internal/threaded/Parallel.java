package org.sweepbench.internal.threaded;

import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.internal.tuned.SpansThenTiles;

/**
 * {@link Adaptive}, with the machine's other cores to help on a large opening that covers most of its field. The field is
 * then cut into {@link Stripes} of rows, and each is filled by its own thread.
 *
 * <p>On any other opening it starts no thread. Each part of a corridor, or of a ragged opening, is found only through the
 * part before it, so a second thread would have nowhere to start.
 */
public final class Parallel extends FloodFill {
    // A millisecond or two of filling, which is several times what it costs to scout and to start a thread.
    public static final long CELLS_PER_THREAD = 1 << 22;

    private final int threads;
    private final long cellsPerThread;
    private final FloodFill alone = new SpansThenTiles(DetailObserver.IDLE);
    private final FloodFill adaptive = new Adaptive(new LargeOpening(), DetailObserver.IDLE);

    public Parallel(int threads) {
        this(threads, CELLS_PER_THREAD);
    }

    /** It uses no more threads than the field has so many cells for. */
    public Parallel(int threads, long cellsPerThread) {
        this.threads = threads;
        this.cellsPerThread = cellsPerThread;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        return adaptive.fill(field, row, col);
    }

    /** The rest of an opening that has outgrown its windows. */
    private final class LargeOpening extends FloodFill {
        @Override
        public long fill(int[][] field, int row, int col) {
            Stripes stripes = Stripes.from(
                    field, row, col, Math.min(threads, (long) field.length * field[0].length / cellsPerThread));
            return stripes != null ? stripes.fill() : alone.fill(field, row, col);
        }
    }
}

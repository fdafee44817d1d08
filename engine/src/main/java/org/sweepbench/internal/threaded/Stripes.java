package org.sweepbench.internal.threaded;

import static org.sweepbench.internal.grid.Grid.isZero;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.spans.Runs;
import org.sweepbench.internal.tuned.Adaptive;

/**
 * Wide open ground, cut into stripes of rows that are filled at the same time.
 *
 * <p>An unbroken column of zeros through the click proves that the opening reaches every stripe, and gives each a place
 * to start. Each stripe is filled as if it were a whole field. That misses any part of the opening that can be reached
 * only from the next stripe. So the <em>seams</em>, where two stripes meet, are searched last for zeros that touch a cell
 * that was just revealed.
 */
final class Stripes {
    // About a third of a millisecond of filling, which is several times what a thread costs to start.
    private static final long CELLS_PER_STRIPE = 1 << 20;
    private static final int MIN_SPAN = 256;

    private final int[][] field;
    private final int col;
    private final int[] startRows; // a zero of the column in each stripe; from the second on, the stripe's first row
    private final FloodFill adaptive = new Adaptive(Observer.IDLE);

    private Stripes(int[][] field, int col, int[] startRows) {
        this.field = field;
        this.col = col;
        this.startRows = startRows;
    }

    /** Null unless the column through a zero, and some of the spans that cross it, promise work for two threads. */
    static @Nullable Stripes through(int[][] field, int row, int col, int threads) {
        int width = spanWidth(field[row], col);
        if (width < MIN_SPAN || (long) width * field.length < 2 * CELLS_PER_STRIPE) {
            return null;
        }
        int top = row;
        while (isZero(field, top - 1, col)) {
            top--;
        }
        int end = row + 1;
        while (isZero(field, end, col)) {
            end++;
        }
        int height = end - top;
        width = Math.min(width, spanWidth(field[(top + end) >>> 1], col));
        width = Math.min(width, spanWidth(field[top + height / 4], col));
        int[] startRows = new int[(int) Math.min(Math.min(threads, height), (long) width * height / CELLS_PER_STRIPE)];
        for (int i = 0; i < startRows.length; i++) {
            startRows[i] = top + (int) ((long) height * i / startRows.length);
        }
        return startRows.length < 2 ? null : new Stripes(field, col, startRows);
    }

    private static int spanWidth(int[] cells, int zero) {
        return Runs.end(cells, zero) - Runs.start(cells, zero);
    }

    long fill() {
        List<Seam> seams = new ArrayList<>();
        for (int i = 1; i < startRows.length; i++) {
            int row = startRows[i];
            seams.add(new Seam(row - 1, row));
            seams.add(new Seam(row, row - 1));
        }
        AtomicLong revealed = new AtomicLong();
        try (Crew crew = new Crew(startRows.length - 1)) {
            crew.runTogether(IntStream.range(0, startRows.length)
                    .<Runnable>mapToObj(stripe -> () -> revealed.addAndGet(fillStripe(stripe)))
                    .toList());
        }
        for (Seam seam : seams) {
            revealed.addAndGet(seam.fillAcross());
        }
        return revealed.get();
    }

    private long fillStripe(int stripe) {
        int top = stripe == 0 ? 0 : startRows[stripe];
        int end = stripe + 1 == startRows.length ? field.length : startRows[stripe + 1];
        return adaptive.fill(Arrays.copyOfRange(field, top, end), startRows[stripe] - top, col);
    }

    /** A stripe's outermost row, and the row of the next stripe that faces it. */
    private final class Seam {
        private final int row;
        private final int facingRow;
        private final int[] before; // tells this click's cells from those that earlier clicks revealed

        Seam(int row, int facingRow) {
            this.row = row;
            this.facingRow = facingRow;
            before = field[row].clone();
        }

        long fillAcross() {
            long revealed = 0;
            int[] facing = field[facingRow];
            for (int zero = Runs.nextZero(facing, 0, facing.length);
                    zero < facing.length;
                    zero = Runs.nextZero(facing, zero + 1, facing.length)) {
                if (wasJustRevealed(zero - 1) || wasJustRevealed(zero) || wasJustRevealed(zero + 1)) {
                    revealed += adaptive.fill(field, facingRow, zero);
                }
            }
            return revealed;
        }

        private boolean wasJustRevealed(int column) {
            return column >= 0 && column < before.length && before[column] != field[row][column];
        }
    }
}

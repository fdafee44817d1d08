package org.sweepbench.internal.threaded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.internal.spans.Runs;
import org.sweepbench.internal.tuned.Adaptive;

/**
 * A field that is mostly zeros, cut into stripes of rows that are filled at the same time.
 *
 * <p>A {@link Scout} proves that the opening reaches a stripe, and gives it a place to start. Each stripe is filled as if it
 * were a whole field. That misses any part of the opening that can be reached only from the next stripe. So the
 * <em>seams</em>, where two stripes meet, are searched last for zeros that touch a cell that was just revealed.
 */
final class Stripes {
    // Scouting takes a step for each row, which on a narrow field is too large a share of the work.
    private static final int LEAST_COLS = 1024;
    // A start this far inside its stripe is seldom in a pocket that joins the rest only across the seam.
    private static final int DEPTH_OF_START = 32;
    private static final int SAMPLES = 128;
    private static final Runs RUNS = new Runs(DetailObserver.IDLE);

    /** Rows {@code [top, end)}, and a zero of the opening among them. */
    private record Stripe(int top, int end, int row, int col) {}

    private final int[][] field;
    private final List<Stripe> stripes;
    private final FloodFill adaptive = new Adaptive(DetailObserver.IDLE);

    private Stripes(int[][] field, List<Stripe> stripes) {
        this.field = field;
        this.stripes = stripes;
    }

    /** The stripes that the opening at a zero is known to reach, of at most so many; or null if it is not worth cutting. */
    static @Nullable Stripes from(int[][] field, int row, int col, long most) {
        int rows = field.length;
        int count = (int) Math.min(most, rows / (2 * DEPTH_OF_START));
        int cols = field[0].length;
        if (count < 2 || cols < LEAST_COLS || !isMostlyZeros(field)) {
            return null;
        }
        int height = rows / count;
        int first = Math.min(row / height, count - 1);
        Stripe clicked = new Stripe(first * height, first + 1 == count ? rows : (first + 1) * height, row, col);
        List<Stripe> stripes = new ArrayList<>(List.of(clicked));
        for (int step : new int[] {1, -1}) {
            Stripe last = clicked;
            for (int next = first + step; next >= 0 && next < count; next += step) {
                int top = next * height;
                int end = next + 1 == count ? rows : top + height;
                int startRow = step > 0 ? top + DEPTH_OF_START : end - DEPTH_OF_START;
                int startCol = Scout.reach(field, last.row(), last.col(), startRow);
                if (startCol < 0) {
                    break;
                }
                last = new Stripe(top, end, startRow, startCol);
                stripes.add(last);
            }
        }
        return stripes.size() < 2 ? null : new Stripes(field, stripes);
    }

    /** Judges by a sample, in which revealed zeros count too. The same cells are always picked. */
    private static boolean isMostlyZeros(int[][] field) {
        int zeros = 0;
        for (int sample = 1; sample <= SAMPLES; sample++) {
            // Multiples of two irrational numbers, taken as fractions of 2^32, fall in step with no pattern of walls.
            int cell = field[share(sample * 0xc13f_a9a9, field.length)][share(sample * 0x91e1_0da5, field[0].length)];
            zeros += cell == 0 || cell == Grid.REVEALED ? 1 : 0;
        }
        return 2 * zeros >= SAMPLES;
    }

    private static int share(int fraction, int length) {
        return (int) ((Integer.toUnsignedLong(fraction) * length) >>> 32);
    }

    long fill() {
        List<Seam> seams = new ArrayList<>();
        for (Stripe stripe : stripes) {
            if (stripe.top() > 0) {
                seams.add(new Seam(stripe.top(), stripe.top() - 1));
            }
            if (stripe.end() < field.length) {
                seams.add(new Seam(stripe.end() - 1, stripe.end()));
            }
        }
        AtomicLong revealed = new AtomicLong();
        Crew.runTogether(stripes.size(), index -> revealed.addAndGet(fillStripe(stripes.get(index))));
        for (Seam seam : seams) {
            revealed.addAndGet(seam.fillAcross());
        }
        return revealed.get();
    }

    private long fillStripe(Stripe stripe) {
        return adaptive.fill(
                Arrays.copyOfRange(field, stripe.top(), stripe.end()), stripe.row() - stripe.top(), stripe.col());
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
            for (int zero = RUNS.nextZero(facing, 0, facing.length);
                    zero < facing.length;
                    zero = RUNS.nextZero(facing, zero + 1, facing.length)) {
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

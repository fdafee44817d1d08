package org.sweepbench.internal.spans;

import static org.sweepbench.internal.grid.Grid.REVEALED;

import java.util.Arrays;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Finds and writes runs of cells along one row.
 *
 * <p>Most runs are short, so each search starts cell by cell. A long one goes on with {@link Arrays#mismatch}, which the
 * JVM vectorises: a row compared with itself, one cell apart, first differs where a run of equal values ends.
 */
public final class Runs {
    static final int SHORT = 16;

    // Copying from here is up to a third faster than Arrays.fill on JDK 17.
    private static final int[] ALL_REVEALED = new int[1024];

    static {
        Arrays.fill(ALL_REVEALED, REVEALED);
    }

    private final DetailObserver observer;

    public Runs(DetailObserver observer) {
        this.observer = observer;
    }

    /** The first zero in {@code [from, end)}, or else {@code end} or beyond. */
    public int nextZero(int[] cells, int from, int end) {
        if (from >= end || read(cells, from) == 0) {
            return from;
        }
        if (from + 1 == end || read(cells, from + 1) == 0) {
            return from + 1;
        }
        int col = from + 2;
        while (col < end && read(cells, col) != 0) {
            col++;
            if ((col - from) % SHORT == 0 && read(cells, col - 1) == read(cells, col - SHORT / 2)) {
                col = endOfEqualValues(cells, col - 1, end);
            }
        }
        return col;
    }

    /** The column just past the run of zeros that holds {@code zero}. */
    public int end(int[] cells, int zero) {
        int col = zero + 1;
        while (col < cells.length && read(cells, col) == 0) {
            if (++col - zero == SHORT) {
                return endOfEqualValues(cells, col - 1, cells.length);
            }
        }
        return col;
    }

    /** The first column of the run of zeros that holds {@code zero}. */
    public int start(int[] cells, int zero) {
        int col = zero;
        while (col > 0 && read(cells, col - 1) == 0) {
            if (zero - --col == SHORT) {
                return startOfLongRun(cells, col);
            }
        }
        return col;
    }

    static void reveal(int[] cells, int from, int end) {
        if (end - from > 2) {
            for (int rest = end - from; rest > 0; rest -= ALL_REVEALED.length) {
                System.arraycopy(ALL_REVEALED, 0, cells, end - rest, Math.min(rest, ALL_REVEALED.length));
            }
        } else {
            cells[from] = REVEALED;
            if (end - from == 2) {
                cells[from + 1] = REVEALED;
            }
        }
    }

    /**
     * {@code mismatch} only searches forwards. So jump back, and check that all cells up to the known part of the run are zeros.
     * The next jump is twice as long if they are, and half as long if they are not.
     */
    private int startOfLongRun(int[] cells, int zero) {
        int col = zero;
        int leap = SHORT;
        while (col > 0 && read(cells, col - 1) == 0) {
            int from = Math.max(0, col - leap);
            if (endOfEqualValues(cells, from, col + 1) > col) {
                leap = 2 * Math.min(col - from, 1 << 20);
                col = from;
            } else {
                leap = (col - from) / 2;
            }
        }
        return col;
    }

    private int endOfEqualValues(int[] cells, int from, int end) {
        int offset = Arrays.mismatch(cells, from, end - 1, cells, from + 1, end);
        observer.cellsRead(offset >= 0 ? offset + 2 : end - from > 1 ? end - from : 0);
        return offset < 0 ? end : from + offset + 1;
    }

    int read(int[] cells, int col) {
        observer.cellsRead(1);
        return cells[col];
    }
}

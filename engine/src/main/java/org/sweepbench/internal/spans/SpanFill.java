package org.sweepbench.internal.spans;

import java.util.Arrays;
import org.sweepbench.internal.bits.SeedSink;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.grid.Grid;

/**
 * Fills an opening a <em>span</em> at a time, after Heckbert's seed fill (Graphics Gems). A span is a whole run of zeros in
 * one row. The fill pauses wherever the opening forks, and can then hand what is left to the tile fill.
 *
 * <p>A stack holds <em>ranges</em>: stretches of a row that touch a revealed span, and must be searched for zeros. Each range
 * knows whether the fill came to it from above or from below. The row that it came from has no zero left beside the range.
 * So when a new span is found, that row is searched only where the span sticks out past the range:
 *
 * <pre>
 *   row behind    b b b . . . . . b b      b  searched next, going back
 *   this row      # 0 0 0 0 0 0 0 0 #      0  the new span
 *                       |-range-|
 *   row ahead     a a a a a a a a a a      a  searched next, going on
 * </pre>
 */
public final class SpanFill {

    private static final int INTS_PER_RANGE = 4;

    private final int[][] field;
    private final int lastCol;
    private final DetailObserver observer;
    private final Runs runs;

    private int[] stack = new int[8 * INTS_PER_RANGE]; // row, from, to and direction of each waiting range
    private int top;
    private long spans;

    private long forks;
    private int forkCol;
    private long revealed;

    /** Starts at a zero, and reveals the span that holds it. */
    public SpanFill(int[][] field, int row, int col, DetailObserver observer) {
        this.field = field;
        this.lastCol = field[row].length - 1;
        this.observer = observer;
        this.runs = new Runs(observer);

        observer.spansStarted(row, col);
        int start = runs.start(field[row], col);
        int end = runs.end(field[row], col);
        revealSpan(row, start, end);
        queue(row - 1, start - 1, end, -1);
        queue(row + 1, start - 1, end, 1);
    }

    /** Reveals spans until the opening forks or turns back. Returns false once the opening is complete. */
    public boolean advanceToFork() {
        long forksBefore = forks;
        while (top > 0 && forks == forksBefore) {
            if (stack[top - 2] - stack[top - 3] == 2) {
                followCorridor();
            }
            top -= INTS_PER_RANGE;
            search(stack[top], stack[top + 1], stack[top + 2], stack[top + 3]);
        }
        return top > 0;
    }

    /**
     * Turns the waiting ranges into seeds for the tile fill, which can reach the rest of the opening from them. Ranges that
     * follow each other in one row of a tile are passed on together, so that the tile is visited once.
     */
    public void handOver(SeedSink tiles) {
        long lines = 0;
        while (top > 0) {
            top -= INTS_PER_RANGE;
            int row = stack[top];
            int from = stack[top + 1];
            int to = stack[top + 2];
            observer.rangeHandedOver(row, from, to);
            for (int block = to >>> 6; block >= from >>> 6; block--) {
                lines |= Words.rangeWithin(block, from, to);
                boolean nextJoins = top > 0
                        && block == from >>> 6
                        && stack[top - INTS_PER_RANGE] == row
                        && stack[top - INTS_PER_RANGE + 2] >>> 6 == block;
                if (!nextJoins) {
                    tiles.seed(row >>> 6, block, lines, 1L << row);
                    lines = 0;
                }
            }
        }
    }

    /** How many spans were revealed. */
    public long spans() {
        return spans;
    }

    public long revealed() {
        return revealed;
    }

    /** How often the opening has forked or turned back. */
    public long forks() {
        return forks;
    }

    /** The column of the latest fork. */
    public int forkCol() {
        return forkCol;
    }

    private void search(int row, int from, int to, int direction) {
        observer.rangeTaken(row, from, to);
        int col = runs.nextZero(field[row], from, to + 1);
        int[] cells = field[row];
        while (col <= to) {
            int start = col == from ? runs.start(cells, col) : col;
            int end = runs.end(cells, col);
            revealSpan(row, start, end);
            if (start <= from) {
                lookBack(row - direction, Math.max(start - 1, 0), from - 1, -direction);
            }
            if (end > to) {
                lookBack(row - direction, to + 1, Math.min(end, lastCol), -direction);
            }
            queue(row + direction, start - 1, end, direction);
            col = runs.nextZero(cells, end + 1, to + 1);
            if (col <= to) {
                noteFork(col);
            }
        }
    }

    /** Stacks a range of the row behind only if it holds a zero. It seldom does, and that row is still in the cache. */
    private void lookBack(int row, int from, int to, int direction) {
        int zero = runs.nextZero(field[row], from, to + 1);
        if (zero <= to) {
            noteFork(zero);
            queue(row, zero, to, direction);
        }
    }

    private void noteFork(int col) {
        forks++;
        forkCol = col;
    }

    private void revealSpan(int row, int start, int end) {
        Runs.reveal(field[row], start, end);
        observer.spanRevealed(row, start, end - 1);

        revealed += end - start;
        spans++;
    }

    private void queue(int row, int unclippedFrom, int unclippedTo, int direction) {
        int from = Math.max(unclippedFrom, 0);
        int to = Math.min(unclippedTo, lastCol);
        if (row < 0 || row >= field.length || from > to) {
            return;
        }
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, Math.multiplyExact(top, 2));
        }
        stack[top] = row;
        stack[top + 1] = from;
        stack[top + 2] = to;
        stack[top + 3] = direction;
        top += INTS_PER_RANGE;
        observer.rangeQueued(row, from, to);
    }

    /**
     * Moves the newest range, which is three cells wide, along a corridor that has one cell in each row.
     * It does just what searching each row would, with far less work, and stops before any row that holds more than that.
     *
     * <pre>
     *   row behind    . . . #      0  the only zero in the range
     *   this row      # # 0 #      #  no zero
     *                 |range|
     * </pre>
     */
    private void followCorridor() {
        int at = top - INTS_PER_RANGE;
        int direction = stack[at + 3];
        int row = stack[at];
        int col = stack[at + 1] + 1;
        int rows = direction > 0 ? field.length - 1 - row : row;
        int followed = 0;
        for (; followed < rows && col > 1 && col < lastCol - 1; followed++, row += direction) {
            int[] cells = field[row];
            boolean left = runs.read(cells, col - 1) == 0;
            boolean right = runs.read(cells, col + 1) == 0;
            boolean ahead = runs.read(cells, col) == 0;
            int turn = left ? -1 : right ? 1 : 0;
            if (ahead
                    ? left || right
                    : left == right
                            || runs.read(cells, col + 2 * turn) == 0
                            || runs.read(field[row - direction], col + 2 * turn) == 0) {
                break;
            }
            observer.rangeTaken(row, col - 1, col + 1);
            col += turn;
            cells[col] = Grid.REVEALED;
            observer.spanRevealed(row, col, col);
            observer.rangeQueued(row + direction, col - 1, col + 1);
        }
        revealed += followed;
        spans += followed;

        stack[at] = row;
        stack[at + 1] = col - 1;
        stack[at + 2] = col + 1;
    }
}

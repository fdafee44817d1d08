package org.sweepbench.internal.spans;

import java.util.Arrays;
import org.sweepbench.internal.fill.Observer;

/**
 * Fills an opening a <em>span</em> at a time, after Heckbert's seed fill (Graphics Gems). A span is a whole run of zeros in
 * one row. The fill can stop early, and hand what is left to another method.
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
    /** Receives a stretch of a row, both ends inclusive. */
    @FunctionalInterface
    public interface RangeConsumer {
        void accept(int row, int from, int to);
    }

    private static final int INTS_PER_RANGE = 4;

    private final int[][] field;
    private final int lastCol;
    private final Observer observer;

    private int[] stack = new int[8 * INTS_PER_RANGE]; // row, from, to and direction of each waiting range
    private int top;
    private long spans;
    private long revealed;
    private int latestRow;
    private int latestCol;

    /** Starts at a zero, and reveals the span that holds it. */
    public SpanFill(int[][] field, int row, int col, Observer observer) {
        this.field = field;
        this.lastCol = field[row].length - 1;
        this.observer = observer;
        int start = Runs.start(field[row], col);
        int end = Runs.end(field[row], col);
        observer.cellsRead(Math.min(end, lastCol) - Math.max(start - 1, 0) + 1);
        revealSpan(row, start, end);
        queue(row - 1, start - 1, end, -1);
        queue(row + 1, start - 1, end, 1);
    }

    /** Reveals about {@code moreSpans} spans, and returns whether the opening is complete. */
    public boolean advance(long moreSpans) {
        long spansBefore = spans;
        while (top > 0 && spans - spansBefore < moreSpans) {
            top -= INTS_PER_RANGE;
            search(stack[top], stack[top + 1], stack[top + 2], stack[top + 3]);
        }
        return top == 0;
    }

    /**
     * Passes on the waiting ranges that still hold a zero. The rest of the opening can be reached from those zeros. All are
     * found before the successor is first called, since it may write to the field.
     */
    public void handOver(RangeConsumer successor) {
        for (int at = 0; at < top; at += INTS_PER_RANGE) {
            observer.rangeHandedOver(stack[at], stack[at + 1], stack[at + 2]);
            stack[at + 1] = firstZero(stack[at], stack[at + 1], stack[at + 2]);
        }
        while (top > 0) {
            top -= INTS_PER_RANGE;
            if (stack[top + 1] <= stack[top + 2]) {
                successor.accept(stack[top], stack[top + 1], stack[top + 2]);
            }
        }
    }

    public long revealed() {
        return revealed;
    }

    /** How many ranges are waiting. */
    public int waiting() {
        return top / INTS_PER_RANGE;
    }

    /** The row of the latest span. */
    public int latestRow() {
        return latestRow;
    }

    /** The first column of the latest span. */
    public int latestCol() {
        return latestCol;
    }

    private void search(int row, int from, int to, int direction) {
        observer.rangeTaken(row, from, to);
        int[] cells = field[row];
        int firstRead = from;
        int lastRead = to;
        int col = Runs.nextZero(cells, from, to + 1);
        while (col <= to) {
            int start = col == from ? Runs.start(cells, col) : col;
            int end = Runs.end(cells, col);
            revealSpan(row, start, end);
            if (start <= from) {
                lookBack(row - direction, Math.max(start - 1, 0), from - 1, -direction);
                firstRead = Math.max(start - 1, 0);
            }
            if (end > to) {
                lookBack(row - direction, to + 1, Math.min(end, lastCol), -direction);
                lastRead = Math.min(end, lastCol);
            }
            queue(row + direction, start - 1, end, direction);
            col = Runs.nextZero(cells, end + 1, to + 1);
        }
        observer.cellsRead(lastRead - firstRead + 1);
    }

    /** Stacks a range of the row behind only if it holds a zero. It seldom does, and that row is still in the cache. */
    private void lookBack(int row, int from, int to, int direction) {
        int zero = firstZero(row, from, to);
        if (zero <= to) {
            queue(row, zero, to, direction);
        }
    }

    private int firstZero(int row, int from, int to) {
        int zero = Runs.nextZero(field[row], from, to + 1);
        observer.cellsRead(Math.min(zero, to) - from + 1);
        return zero;
    }

    private void revealSpan(int row, int start, int end) {
        Runs.reveal(field[row], start, end);
        revealed += end - start;
        spans++;
        latestRow = row;
        latestCol = start;
        observer.spanRevealed(row, start, end - 1);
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
}

package org.sweepbench.internal.spans;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.bits.SparseBits;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.grid.Grid;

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
    private final DetailObserver observer;
    private final Runs runs;
    private final @Nullable SparseBits opened;

    private int[] stack = new int[8 * INTS_PER_RANGE]; // row, from, to and direction of each waiting range
    private int top;
    private long spans;
    private long revealed;
    private int latestRow;
    private int latestCol;

    /** Starts at a zero, and reveals the span that holds it. Every span is also added to {@code opened}, if given. */
    public SpanFill(int[][] field, int row, int col, @Nullable SparseBits opened, DetailObserver observer) {
        this.field = field;
        this.lastCol = field[row].length - 1;
        this.observer = observer;
        this.runs = new Runs(observer);
        this.opened = opened;
        startAt(row, col);
    }

    /** Reveals the span that holds a zero, which may be anywhere. */
    public void startAt(int row, int col) {
        observer.spansStarted(row, col);
        int start = runs.start(field[row], col);
        int end = runs.end(field[row], col);
        revealSpan(row, start, end);
        queue(row - 1, start - 1, end, -1);
        queue(row + 1, start - 1, end, 1);
    }

    /** Reveals about {@code moreSpans} spans, and returns whether the opening is complete. */
    public boolean advance(long moreSpans) {
        long spansBefore = spans;
        while (top > 0 && spans - spansBefore < moreSpans) {
            if (stack[top - 2] - stack[top - 3] == 2) {
                followCorridor(moreSpans - (spans - spansBefore));
            }
            top -= INTS_PER_RANGE;
            search(stack[top], stack[top + 1], stack[top + 2], stack[top + 3]);
        }
        return top == 0;
    }

    /** Passes on the newest waiting range, for another method to fill from. Returns false if none was waiting. */
    public boolean handOverOne(RangeConsumer successor) {
        if (top == 0) {
            return false;
        }
        top -= INTS_PER_RANGE;
        observer.rangeHandedOver(stack[top], stack[top + 1], stack[top + 2]);
        successor.accept(stack[top], stack[top + 1], stack[top + 2]);
        return true;
    }

    /**
     * Drops the waiting ranges that hold no zero. Call it before another method starts to write to the field, since that
     * may show a zero as revealed before it has reached it.
     */
    public void dropSpentRanges() {
        int kept = 0;
        for (int at = 0; at < top; at += INTS_PER_RANGE) {
            if (firstZero(stack[at], stack[at + 1], stack[at + 2]) <= stack[at + 2]) {
                System.arraycopy(stack, at, stack, kept, INTS_PER_RANGE);
                kept += INTS_PER_RANGE;
            } else {
                observer.rangeHandedOver(stack[at], stack[at + 1], stack[at + 2]);
            }
        }
        top = kept;
    }

    public long revealed() {
        return revealed;
    }

    /** How many ranges are waiting. */
    public int waiting() {
        return top / INTS_PER_RANGE;
    }

    /** A number for the 64×64 tile in which the latest span starts. */
    public long latestTile() {
        return (long) (latestRow / 64) * (lastCol / 64 + 1) + latestCol / 64;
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
        }
    }

    /** Stacks a range of the row behind only if it holds a zero. It seldom does, and that row is still in the cache. */
    private void lookBack(int row, int from, int to, int direction) {
        int zero = firstZero(row, from, to);
        if (zero <= to) {
            queue(row, zero, to, direction);
        }
    }

    private int firstZero(int row, int from, int to) {
        return runs.nextZero(field[row], from, to + 1);
    }

    private void revealSpan(int row, int start, int end) {
        Runs.reveal(field[row], start, end);
        observer.spanRevealed(row, start, end - 1);
        if (opened != null) {
            opened.addRange(row, start, end - 1);
        }
        revealed += end - start;
        spans++;
        latestRow = row;
        latestCol = start;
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
    private void followCorridor(long mostRows) {
        int at = top - INTS_PER_RANGE;
        int direction = stack[at + 3];
        int row = stack[at];
        int col = stack[at + 1] + 1;
        int rows = (int) Math.min(mostRows - 1, direction > 0 ? field.length - 1 - row : row);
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
            if (opened != null) {
                opened.addRange(row, col, col);
            }
        }
        revealed += followed;
        spans += followed;
        stack[at] = row;
        stack[at + 1] = col - 1;
        stack[at + 2] = col + 1;
    }
}

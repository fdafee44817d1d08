package org.sweepbench.internal.spans;

import java.util.Arrays;
import org.sweepbench.internal.bits.TileFill;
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
public final class SpanFill implements TileFill.Successor {

    // Costs, in straight steps along a corridor one cell wide.
    private static final int COST_OF_SPAN = 2;

    // At a fork the processor mispredicts several branches, and there is more to come in the same tile.
    private static final int COST_OF_FORK = 16 * COST_OF_SPAN;
    private static final int INTS_PER_RANGE = 4;

    private final int[][] field;
    private final int lastCol;
    private final DetailObserver observer;
    private final Runs runs;

    private int[] stack = new int[8 * INTS_PER_RANGE]; // row, from, to and direction of each waiting range
    private int top;
    private long spans;
    private long cost;
    private int longInARow; // how many spans in a row have been long
    private long forks; // how often the opening has forked or turned back
    private long revealed;

    public SpanFill(int[][] field, DetailObserver observer) {
        this.field = field;
        this.lastCol = field[0].length - 1;
        this.observer = observer;
        this.runs = new Runs(observer);
    }

    @Override
    public void goOnFrom(int row, int col) {
        if (runs.read(field[row], col) == 0) {
            startAt(row, col);
        }
    }

    /** Reveals the span that holds a zero, and stacks the ranges above and below it. */
    public void startAt(int row, int col) {
        observer.spansStarted(row, col);
        int start = runs.start(field[row], col);
        int end = runs.end(field[row], col);
        revealSpan(row, start, end);
        queue(row - 1, start - 1, end, -1);
        queue(row + 1, start - 1, end, 1);
    }

    /** Reveals about so many spans, or fewer if the opening forks or turns back. Returns false once it is complete. */
    public boolean advance(int most) {
        long forksBefore = forks;
        for (long limit = spans + most; top > 0 && spans < limit && forks == forksBefore; ) {
            if (stack[top - 2] - stack[top - 3] == 2) {
                followCorridor(most);
            }
            top -= INTS_PER_RANGE;
            search(stack[top], stack[top + 1], stack[top + 2], stack[top + 3], limit);
        }
        if (forks > forksBefore && hasForked()) {
            // A fork among long spans is an island in open ground, as on a page, and promises many more.
            cost += longInARow > 0 ? 8 * COST_OF_FORK : COST_OF_FORK;
        }
        return top > 0;
    }

    /** A lone corridor has at most three ranges waiting: its other end, and where it turns back, a dead end and the way on. */
    private boolean hasForked() {
        return top > 3 * INTS_PER_RANGE;
    }

    /**
     * Turns the waiting ranges into seeds for the tile fill, which can reach the rest of the opening from them. Ranges that
     * follow each other in one row of a tile are passed on together, so that the tile is visited once.
     */
    public void handOver(TileFill tiles) {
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

    public long revealed() {
        return revealed;
    }

    /**
     * What the spans have cost beyond what filling their words would. A slanting step along a corridor costs nothing, since it
     * would take a word of its own.
     */
    public long cost() {
        return cost;
    }

    /** Whether the opening has yet forked or turned back. */
    public boolean hasBranched() {
        return forks > 0;
    }

    /** What so many spans cost, with so many cells in all, inside one tile. Every {@link Runs#SHORT} cells add a span's cost. */
    public static long costOf(long spans, long cells) {
        return COST_OF_SPAN * (spans + cells / Runs.SHORT);
    }

    /** The row of the range that is to be searched next. */
    public int nextRow() {
        return stack[top - INTS_PER_RANGE];
    }

    /** The first column of that range. */
    public int nextCol() {
        return stack[top - INTS_PER_RANGE + 1];
    }

    /** Searches a range. While there is just one way on, up to a limit of spans, it goes on without the stack. */
    private void search(int firstRow, int firstFrom, int firstTo, int direction, long limit) {
        int row = firstRow;
        int from = firstFrom;
        int to = firstTo;
        long forksBefore = forks;
        int lastRow = direction > 0 ? field.length - 1 : 0;
        int[] cells = field[row];
        observer.rangeTaken(row, from, to);
        int col = runs.nextZero(cells, from, to + 1);
        while (col <= to) {
            int start = col == from ? runs.start(cells, col) : col;
            int end = runs.end(cells, col);
            revealSpan(row, start, end);
            int along = Math.min(Math.min(end, to) - col, 64); // its cells beside the range, in one tile
            longInARow = along < Runs.SHORT ? 0 : longInARow + 1;
            // Length counts only on open or forked ground. Along a lone corridor, it would cost the tiles more.
            cost += costOf(1, hasForked() || longInARow > Runs.SHORT ? along : 0);
            if (start <= from) {
                lookBack(row - direction, Math.max(start - 1, 0), from - 1, -direction);
            }
            if (end > to) {
                lookBack(row - direction, to + 1, Math.min(end, lastCol), -direction);
            }
            col = runs.nextZero(cells, end + 1, to + 1);
            forks = col <= to ? forksBefore + 1 : forks; // the many teeth of a comb are one fork
            boolean oneWayOn = forks == forksBefore && row != lastRow;
            if (!oneWayOn || spans >= limit || (end - start == 1 && isClearOfTheSides(start))) {
                queue(row + direction, start - 1, end, direction);
            } else {
                row += direction;
                from = Math.max(start - 1, 0);
                to = Math.min(end, lastCol);
                observer.rangeQueued(row, from, to);
                cells = field[row];
                observer.rangeTaken(row, from, to);
                col = runs.nextZero(cells, from, to + 1);
            }
        }
    }

    /** Stacks a range of the row behind only if it holds a zero. It seldom does, and that row is still in the cache. */
    private void lookBack(int row, int from, int to, int direction) {
        int zero = runs.nextZero(field[row], from, to + 1);
        if (zero <= to) {
            forks++;
            queue(row, zero, to, direction);
        }
    }

    /** Whether {@link #followCorridor} can read two cells to each side of a column. */
    private boolean isClearOfTheSides(int col) {
        return col > 1 && col < lastCol - 1;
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
    private void followCorridor(int most) {
        int at = top - INTS_PER_RANGE;
        int direction = stack[at + 3];
        int row = stack[at];
        int col = stack[at + 1] + 1;
        int rows = Math.min(most, direction > 0 ? field.length - 1 - row : row);
        int followed = 0;
        int turns = 0;
        for (; followed < rows && isClearOfTheSides(col); followed++, row += direction) {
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
            turns += turn & 1;
            col += turn;
            cells[col] = Grid.REVEALED;
            observer.spanRevealed(row, col, col);
            observer.rangeQueued(row + direction, col - 1, col + 1);
        }
        revealed += followed;
        spans += followed;
        cost += followed - turns;

        stack[at] = row;
        stack[at + 1] = col - 1;
        stack[at + 2] = col + 1;
    }
}

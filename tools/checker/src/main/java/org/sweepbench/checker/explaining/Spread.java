package org.sweepbench.checker.explaining;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;

/**
 * A way that a reveal might spread, right or wrong, for a solution's behaviour to be compared with.
 *
 * @param directions bit d is set if it spreads in direction d
 * @param wraps whether a step off an edge comes back on the other side, in the same row or the next
 */
record Spread(int directions, boolean wraps) {
    private static final List<String> NAMES =
            List.of("up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right");
    private static final int[] ROW_STEP = {-1, 1, 0, 0, -1, -1, 1, 1};
    private static final int[] COL_STEP = {0, 0, -1, 1, -1, 1, -1, 1};
    private static final int ALL = 0xff;
    private static final int ORTHOGONAL = 0x0f;

    static final Spread EVERY_WAY = new Spread(ALL, false);
    static final Spread WRAPPING = new Spread(ALL, true);

    /** Those that lack up to five directions, as a loop from 0 and not from -1 does. The fullest come first. */
    static Stream<Spread> partial() {
        return IntStream.range(0, ALL)
                .filter(directions -> Integer.bitCount(directions) >= 3)
                .boxed()
                .sorted(Comparator.comparingInt(directions -> -Integer.bitCount(directions)))
                .map(directions -> new Spread(directions, false));
    }

    /** The clicked zero and the zeros that touch it. */
    static Set<Cell> firstRing(CheckedClick checked) {
        return checked.hiddenZeros().stream()
                .filter(cell -> distance(cell, checked.click()) <= 1)
                .collect(Collectors.toSet());
    }

    /** In steps to any of the eight neighbours. */
    static int distance(Cell one, Cell other) {
        return Math.max(Math.abs(one.row() - other.row()), Math.abs(one.col() - other.col()));
    }

    /** Whether the solution revealed just the zeros that this reaches. */
    boolean explains(CheckedClick checked) {
        return checked.opened().equals(from(checked));
    }

    boolean isExceededBy(CheckedClick checked) {
        return checked.opened().containsAll(from(checked)) && !explains(checked);
    }

    boolean isOrthogonal() {
        return directions == ORTHOGONAL;
    }

    String missing() {
        return IntStream.range(0, 8)
                .filter(d -> (directions >> d & 1) == 0)
                .mapToObj(NAMES::get)
                .collect(Collectors.joining(" or "));
    }

    /** The zeros that it reaches from the clicked cell. */
    Set<Cell> from(CheckedClick checked) {
        return from(checked, checked.hiddenZeros());
    }

    /** The same, if these were the cells that it could enter. */
    Set<Cell> from(CheckedClick checked, Collection<Cell> open) {
        Set<Cell> hidden = new HashSet<>(open);
        Set<Cell> reached = new HashSet<>();
        Deque<Cell> waiting = new ArrayDeque<>(List.of(checked.click()));
        while (!waiting.isEmpty()) {
            Cell cell = waiting.pop();
            if (hidden.remove(cell)) {
                reached.add(cell);
                for (int d = 0; d < NAMES.size(); d++) {
                    if ((directions >> d & 1) != 0) {
                        step(cell.row() + ROW_STEP[d], cell.col() + COL_STEP[d], checked.test(), waiting);
                    }
                }
            }
        }
        return reached;
    }

    private void step(int row, int col, TestClick test, Deque<Cell> waiting) {
        waiting.push(new Cell(row, col));
        if (wraps) {
            int wrappedCol = Math.floorMod(col, test.cols());
            waiting.push(new Cell(Math.floorMod(row, test.rows()), wrappedCol));
            waiting.push(new Cell(Math.floorMod(row + Math.floorDiv(col, test.cols()), test.rows()), wrappedCol));
        }
    }
}

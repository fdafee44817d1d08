package org.sweepbench.checker.judging;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.sweepbench.checker.boards.LargeBoards;
import org.sweepbench.checker.boards.SmallBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;

/** The clicks that a solution has got right, and what each took. They tell a hang or an explosion from mere slowness. */
final class Growth {
    private static final int EXPLOSION_STEPS = 3;
    private static final int EXPLOSION_FACTOR = 8; // over three steps; a polynomial of degree 6 stays under it
    private static final long EXPLOSION_BYTES = 8 << 20;
    private static final long EXPLOSION_NANOS = 100_000_000;
    private static final int MOST_CELLS_FOR_A_STALL = 10_000;
    private static final int STALL_FACTOR = 8;
    private static final double QUADRATIC_EXPONENT = 1.7;
    private static final long WORTH_COMPARING_NANOS = 25_000_000;

    private record Step(CheckStage stage, TestClick test, long nanos, long bytes, Duration work) {}

    private final List<Step> steps = new ArrayList<>();
    private final List<Step> openSquares = new ArrayList<>();

    void add(CheckStage stage, CheckedClick right) {
        Step step = new Step(
                stage, right.test(), right.result().nanos(), right.result().bytes(), right.work());
        steps.add(step);
        if (isNextOpenSquare(right.test())) {
            openSquares.add(step);
        }
    }

    List<TestClick> passed() {
        return steps.stream().map(Step::test).toList();
    }

    /** For a click that was just added, or ran away. Allocation shows an explosion long before the heap is full, and alike on every run. */
    boolean exploded(CheckedClick latest) {
        return latest.passed()
                ? !openSquares.isEmpty()
                        && openSquares.get(openSquares.size() - 1).test().equals(latest.test())
                        && latest.test().rows() < 30
                        && grewFast(Step::bytes, EXPLOSION_BYTES)
                : isNextOpenSquare(latest.test())
                        && latest.result().ranAway()
                        && grewFast(Step::nanos, EXPLOSION_NANOS);
    }

    /**
     * Whether running out of time on this board is a hang: even time that grew as the square of the cells would have left
     * plenty to spare. On larger boards, shape matters too much to tell.
     */
    boolean shouldHaveEnded(TestClick test, Duration limit) {
        int largest = steps.stream().mapToInt(step -> step.test().size()).max().orElse(0);
        double predictedNanos = steps.stream()
                .filter(step -> 4 * step.test().size() >= Math.min(largest, test.size())
                        && step.test().size() <= 4 * test.size())
                .mapToDouble(step -> step.work().toNanos()
                        * Math.pow(
                                Math.max(1, (double) test.size() / step.test().size()), 2))
                .max()
                .orElse(0);
        return test.size() <= MOST_CELLS_FOR_A_STALL && STALL_FACTOR * predictedNanos < limit.toNanos();
    }

    /** The largest side at which it got all the doubling squares right, or 0. */
    int largestSide() {
        long done =
                steps.stream().filter(step -> step.stage() == CheckStage.SCALES).count();
        int sides = (int) done * LargeBoards.SIDES.size() / LargeBoards.DOUBLING.size();
        return sides == 0 ? 0 : LargeBoards.SIDES.get(sides - 1);
    }

    /** Whether its time grew about as the square of the cells, over the last two doublings that it finished. */
    boolean isQuadratic() {
        int last = largestSide();
        int first = Math.max(TestClick.SMALL_SIDE, last / 4);
        return last > first
                && slowestAt(last) > WORTH_COMPARING_NANOS
                && slowestAt(last) >= slowestAt(first) * Math.pow((double) last / first, 2 * QUADRATIC_EXPONENT);
    }

    private long slowestAt(int side) {
        return steps.stream()
                .filter(step -> step.stage() == CheckStage.SCALES && step.test().rows() == side)
                .mapToLong(Step::nanos)
                .max()
                .orElse(0);
    }

    private boolean isNextOpenSquare(TestClick test) {
        return SmallBoards.OPEN_SQUARES.indexOf(test) == openSquares.size();
    }

    private boolean grewFast(ToLongFunction<Step> cost, long worthNoting) {
        int last = openSquares.size() - 1;
        if (last < EXPLOSION_STEPS + 1 || cost.applyAsLong(openSquares.get(last)) < worthNoting) {
            return false;
        }
        // Two overlapping spans, so that one leap, such as a table made at some size, is no explosion.
        return IntStream.of(last - 1, last)
                .allMatch(end -> cost.applyAsLong(openSquares.get(end))
                        > EXPLOSION_FACTOR * cost.applyAsLong(openSquares.get(end - EXPLOSION_STEPS)));
    }
}

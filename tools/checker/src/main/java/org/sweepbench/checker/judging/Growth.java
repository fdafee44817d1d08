package org.sweepbench.checker.judging;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Shape;
import org.sweepbench.checker.boards.SmallBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.Setup;
import org.sweepbench.checker.worker.WorkerProcess;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.CallResult;

/** How a solution that is right on small boards fares as the board doubles. Running out of time here only warns. */
final class Growth {
    private static final List<Integer> SIDES = List.of(50, 100, 200, 400, 800, 1600);
    // The first is the deepest and widest search. The second is the worst for sweeping until nothing changes.
    private static final List<String> SHAPES = List.of("open", "snake-columns");
    private static final Duration LIMIT = Duration.ofMillis(1500);
    private static final long WORTH_REPEATING_NANOS = 100_000_000;
    private static final double QUADRATIC_EXPONENT = 1.7;

    private static final Map<List<Object>, TestClick> TESTS = new ConcurrentHashMap<>();

    /** The slower shape's CPU time at one size. */
    private record Step(int side, long nanos) {}

    private final List<Step> steps = new ArrayList<>();
    private @Nullable CheckedClick stop;

    private Growth() {}

    static Growth measure(WorkerProcess worker) {
        Growth growth = new Growth();
        for (int side : SIDES) {
            long slowest = 0;
            for (String shape : SHAPES) {
                TestClick test = TESTS.computeIfAbsent(
                        List.of(shape, side),
                        key -> TestClick.of(Shape.named(shape).field(side, side, 1), new Cell(0, 0)));
                // At 50 a side the solution is known to be right, and deep frames must not count against it.
                Setup setup = side > SmallBoards.LARGEST_SIDE ? Setup.USUAL_STACK : Setup.AS_IT_IS;
                CheckedClick checked =
                        worker.click(test, setup, worker.budget().limitWithin(Budget.Part.GROWTH, LIMIT));
                if (!checked.passed()) {
                    growth.stop = checked;
                    return growth;
                }
                slowest = Math.max(slowest, bestOfThree(worker, checked, setup));
            }
            growth.steps.add(new Step(side, slowest));
        }
        return growth;
    }

    private static long bestOfThree(WorkerProcess worker, CheckedClick first, Setup setup) {
        long best = first.result().nanos();
        for (int again = 0;
                again < 2
                        && worker.budget().allows(Budget.Part.GROWTH)
                        && best < WORTH_REPEATING_NANOS
                        && first.test().rows() < SIDES.get(SIDES.size() - 1);
                again++) {
            CallResult result = worker.click(first.test(), setup, LIMIT).result();
            best = result.kind() == CallResult.Kind.RETURNED ? Math.min(best, result.nanos()) : best;
        }
        return Math.max(best, 1);
    }

    String table() {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("", "board", "CPU time", "growth (4x is linear, 16x quadratic)")));
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            String growth = i == 0
                    ? ""
                    : String.format(
                            Locale.ROOT,
                            "%.1fx",
                            (double) step.nanos() / steps.get(i - 1).nanos());
            rows.add(List.of(
                    "",
                    step.side() + "x" + step.side(),
                    String.format(Locale.ROOT, "%.2f ms", step.nanos() / 1e6),
                    growth));
        }
        return Text.columns(rows) + "\nThese times are rough; sweepbench compare --with measures properly.\n";
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (isQuadratic()) {
            warnings.add(
                    "Its time turns quadratic in the number of cells, by " + largestSide() + "x" + largestSide() + ".");
        }
        if (stop != null) {
            String board = stop.test().rows() + "x" + stop.test().cols() + " board";
            warnings.add(
                    switch (stop.result().kind()) {
                        case OVERFLOWED ->
                            "It overflows the stack on a " + board + " (it "
                                    + stop.result().detail() + "). A queue or a stack of your own has no such limit.";
                        case TIMED_OUT ->
                            "On a " + board + " it " + stop.result().detail() + ".";
                        case OUT_OF_MEMORY ->
                            "On a " + board + " it ran out of a " + WorkerProcess.HEAP_MB + " MB heap.";
                        default -> "It fails on a " + board + ", which is past LeetCode's limit of 50x50.";
                    });
        }
        return warnings;
    }

    /** The click that ended the doubling early, if any did. */
    Optional<CheckedClick> stop() {
        return Optional.ofNullable(stop);
    }

    int largestSide() {
        return steps.isEmpty()
                ? SmallBoards.LARGEST_SIDE
                : steps.get(steps.size() - 1).side();
    }

    /** Whether time grew about as the square of the cells, over the last two doublings. Running out of time counts as one. */
    private boolean isQuadratic() {
        List<Step> known = new ArrayList<>(steps);
        if (stop != null && stop.result().kind() == CallResult.Kind.TIMED_OUT) {
            known.add(new Step(stop.test().rows(), stop.result().nanos()));
        }
        return growsFast(steps) || growsFast(known);
    }

    private static boolean growsFast(List<Step> steps) {
        if (steps.size() < 2) {
            return false;
        }
        Step first = steps.get(Math.max(0, steps.size() - 3));
        Step last = steps.get(steps.size() - 1);
        double exponent =
                Math.log((double) last.nanos() / first.nanos()) / (2 * Math.log((double) last.side() / first.side()));
        return last.nanos() > WORTH_REPEATING_NANOS / 4 && exponent >= QUADRATIC_EXPONENT;
    }
}

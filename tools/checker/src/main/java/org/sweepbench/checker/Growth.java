package org.sweepbench.checker;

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
import org.sweepbench.platform.message.Text;

/** How a solution that is right on small boards fares as the board doubles. Running out of time here only warns. */
final class Growth {
    private static final List<Integer> SIDES = List.of(50, 100, 200, 400, 800, 1600);
    // The first is the deepest and widest search. The second is the worst for sweeping until nothing changes.
    private static final List<String> SHAPES = List.of("open", "snake-columns");
    private static final Duration LIMIT = Duration.ofMillis(1500);
    private static final long WORTH_REPEATING_NANOS = 100_000_000;
    private static final double QUADRATIC_EXPONENT = 1.7;

    private static final Map<List<Object>, Puzzle> PUZZLES = new ConcurrentHashMap<>();

    /** The slower shape's CPU time at one size. */
    private record Step(int side, long nanos) {}

    private final List<Step> steps = new ArrayList<>();
    private @Nullable Trial stop;

    private Growth() {}

    static Growth measure(Examiner examiner) {
        Growth growth = new Growth();
        for (int side : SIDES) {
            long slowest = 0;
            for (String shape : SHAPES) {
                Puzzle puzzle = PUZZLES.computeIfAbsent(
                        List.of(shape, side),
                        key -> Puzzle.of(Shape.named(shape).field(side, side, 1), new Cell(0, 0)));
                // At 50 a side the solution is known to be right, and deep frames must not count against it.
                int flags = side > Puzzles.LARGEST_SIDE ? Worker.USUAL_STACK : 0;
                Trial trial = examiner.ask(puzzle, flags, examiner.budget().limitWithin(Budget.Part.GROWTH, LIMIT));
                if (!trial.passed()) {
                    growth.stop = trial;
                    return growth;
                }
                slowest = Math.max(slowest, bestOfThree(examiner, trial, flags));
            }
            growth.steps.add(new Step(side, slowest));
        }
        return growth;
    }

    private static long bestOfThree(Examiner examiner, Trial first, int flags) {
        long best = first.outcome().nanos();
        for (int again = 0;
                again < 2
                        && examiner.budget().allows(Budget.Part.GROWTH)
                        && best < WORTH_REPEATING_NANOS
                        && first.puzzle().rows() < SIDES.get(SIDES.size() - 1);
                again++) {
            Outcome outcome = examiner.runner()
                    .run(new Question(
                            flags, LIMIT, first.before(), List.of(first.puzzle().click())));
            best = outcome.kind() == Outcome.Kind.RETURNED ? Math.min(best, outcome.nanos()) : best;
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
            String board = stop.puzzle().rows() + "x" + stop.puzzle().cols() + " board";
            warnings.add(
                    switch (stop.outcome().kind()) {
                        case OVERFLOWED ->
                            "It overflows the stack on a " + board + " (it "
                                    + stop.outcome().detail() + "). A queue or a stack of your own has no such limit.";
                        case TIMED_OUT ->
                            "On a " + board + " it " + stop.outcome().detail() + ".";
                        case OUT_OF_MEMORY -> "On a " + board + " it ran out of a " + Runner.HEAP_MB + " MB heap.";
                        default -> "It fails on a " + board + ", which is past LeetCode's limit of 50x50.";
                    });
        }
        return warnings;
    }

    /** The trial that ended the doubling early, if any did. */
    Optional<Trial> stop() {
        return Optional.ofNullable(stop);
    }

    int largestSide() {
        return steps.isEmpty()
                ? Puzzles.LARGEST_SIDE
                : steps.get(steps.size() - 1).side();
    }

    /** Whether time grew about as the square of the cells, over the last two doublings. Running out of time counts as one. */
    private boolean isQuadratic() {
        List<Step> known = new ArrayList<>(steps);
        if (stop != null && stop.outcome().kind() == Outcome.Kind.TIMED_OUT) {
            known.add(new Step(stop.puzzle().rows(), stop.outcome().nanos()));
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

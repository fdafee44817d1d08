package org.sweepbench.checker.explaining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.SmallBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;

/**
 * Names a fault from behaviour alone. The solution is given the core of small boards, and then some hundreds more while it has
 * time. A fault is named only if it explains them all. Otherwise the failure is a plain difference.
 */
final class Diagnosis {
    private final CheckedClick shown;
    private final List<CheckedClick> checks = new ArrayList<>();

    private Diagnosis(SolutionUnderTest solution, CheckedClick shown) {
        this.shown = shown;
        if (shown.test().size() <= TestClick.SMALL_SIDE * TestClick.SMALL_SIDE) {
            checks.add(shown);
        }
        SmallBoards.diagnostic()
                .limit(solution.budget().mostSmallClicks())
                .filter(test -> test.isAllowedBy(solution.rule()))
                .takeWhile(test -> solution.hasTime())
                .map(test -> solution.click(test, CallMode.FRESH))
                .takeWhile(checked -> !checked.result().spoilsItsJvm())
                .forEachOrdered(checks::add);
    }

    /** What one failure shows by itself, which takes no further call. */
    static Fault.Finding atFirstSight(CheckedClick shown) {
        String detail = shown.result().detail();
        String counts = shown.result().count() + ", not " + shown.expectedCount();
        if (shown.test().prepared() && shown.result().kind() != CallResult.Kind.FORBIDDEN) {
            return Fault.WRONG_PREPARE.with(
                    !shown.returned()
                            ? detail
                            : shown.hasRightBoard() ? "returned the count " + counts : "reveals the wrong cells");
        }
        return switch (shown.result().kind()) {
            case TIMED_OUT, OUT_OF_MEMORY, OVERFLOWED -> Fault.NEVER_ENDS.with(detail);
            case FORBIDDEN -> Fault.FORBIDDEN.with(detail);
            case EXITED -> Fault.EXITS.with(detail);
            case MALFORMED -> Fault.DIFFERENCE.with(": it " + detail);
            case THREW, UNCALLABLE, NO_THREAD -> Fault.THROWS.with(detail);
            case RETURNED ->
                shown.hasRightBoard()
                        ? Fault.WRONG_COUNT.with(counts)
                        : Fault.DIFFERENCE.with(", on a " + shown.test().rows() + "x"
                                + shown.test().cols() + " board");
        };
    }

    /** A cause that says more than {@link #atFirstSight} does. */
    static Optional<Fault.Finding> of(SolutionUnderTest solution, CheckedClick shown) {
        boolean threw = shown.result().kind() == CallResult.Kind.THREW;
        boolean hasWrongBoard = shown.returned() && !shown.hasRightBoard();
        if (shown.test().prepared() || !(threw || hasWrongBoard)) {
            return Optional.empty();
        }
        Diagnosis diagnosis = new Diagnosis(solution, shown);
        boolean hasSeenTheCore = diagnosis.checks.size() > SmallBoards.CORE.size();
        Optional<Fault.Finding> cause =
                !hasSeenTheCore ? Optional.empty() : threw ? diagnosis.swapped() : diagnosis.wrongResult();
        return cause.or(() -> EarlyStop.of(solution, shown));
    }

    private Optional<Fault.Finding> wrongResult() {
        // Clicks on zeros and on other cells take different paths through a solution, and can go wrong separately.
        List<CheckedClick> returned = those(checks, CheckedClick::returned);
        List<CheckedClick> alike = those(returned, checked -> checked.clicksZero() == shown.clicksZero());
        List<CheckedClick> failures = those(alike, checked -> !checked.passed());
        if (all(failures, checked -> checked.test().equals(shown.test()))) {
            return Optional.empty(); // one board alone fits almost any cause
        }
        boolean leetCode = shown.rule() == Rule.LEETCODE;
        return swapped()
                .or(() -> Fault.MINE_NOT_MARKED.when(leetCode && LeetCodeFaults.leavesMine(shown, returned)))
                .or(() -> Fault.CLICKED_CELL_NOT_REVEALED.when(all(failures, Diagnosis::missesOnlyTheClick)))
                .or(() -> Fault.OVERWRITES_NUMBERS.when(shown.clicksZero() && all(failures, Diagnosis::overwrites)))
                .or(() -> Fault.WRAPS_AT_EDGE.when(leetCode && LeetCodeFaults.countsAcrossEdges(shown, alike)))
                .or(() -> Fault.WRONG_MINE_COUNT.when(leetCode && all(failures, LeetCodeFaults::showsWrongCount)))
                .or(() ->
                        Fault.SPREADS_PAST_NUMBER.when(leetCode && LeetCodeFaults.spreadsPastNumbers(shown, returned)))
                .or(() -> shown.clicksZero() ? wrongSpread(alike, failures) : wrongStart(failures));
    }

    private static boolean missesOnlyTheClick(CheckedClick checked) {
        Cell click = checked.click();
        return checked.differences().toList().equals(List.of(click)) && checked.actual(click) == checked.before(click);
    }

    private Optional<Fault.Finding> swapped() {
        List<CheckedClick> squares =
                those(checks, checked -> checked.test().rows() == checked.test().cols());
        if (all(squares, CheckedClick::passed)) {
            // A fault that shows only on one-cell-wide boards, or on few of the others, is something else.
            List<CheckedClick> wide = those(
                    checks,
                    checked -> checked.test().rows() > 1 && checked.test().cols() > 1);
            boolean general = those(wide, checked -> !checked.passed()).size() >= Math.max(3, checks.size() / 60);
            return Fault.ROWS_AND_COLUMNS_SWAPPED.when(
                    general, "it is right on square boards, and wrong only when the sides differ");
        }
        boolean mirrored = all(squares, checked -> !checked.test().earlier().isEmpty() || mirrorsTheClick(checked));
        return Fault.ROWS_AND_COLUMNS_SWAPPED.when(mirrored, "it acts as if the click were column first");
    }

    private static boolean mirrorsTheClick(CheckedClick checked) {
        TestClick mirrored = checked.test().clicking(checked.test().transposed().click());
        return checked.returned() && Arrays.deepEquals(checked.result().board(), mirrored.after(checked.rule()));
    }

    private static Optional<Fault.Finding> wrongStart(List<CheckedClick> failures) {
        return Fault.OPENS_FROM_NUMBER_OR_MINE.when(
                all(failures, checked -> checked.differences().anyMatch(checked::shouldKeep)));
    }

    private static Optional<Fault.Finding> wrongSpread(List<CheckedClick> alike, List<CheckedClick> failures) {
        if (all(failures, Spread.EVERY_WAY::isExceededBy)) {
            boolean wraps =
                    all(failures, checked -> Spread.WRAPPING.from(checked).containsAll(checked.opened()))
                            && failures.stream().anyMatch(Diagnosis::opensOnlyFarCells);
            return Optional.of((wraps ? Fault.WRAPS_AT_EDGE : Fault.UNCONNECTED_ZEROS).with(""));
        }
        return Fault.FIRST_RING_ONLY
                .when(all(alike, checked -> checked.opened().equals(Spread.firstRing(checked))))
                .or(() -> missingDirections(alike))
                .or(() -> Edge.skippedIn(alike).map(Fault.SKIPS_EDGE::with));
    }

    /** On a small board, a step over a thin wall can reach the same cells as a step off the edge. It cannot reach far ones. */
    private static boolean opensOnlyFarCells(CheckedClick checked) {
        Set<Cell> right = Spread.EVERY_WAY.from(checked);
        return checked.opened().stream()
                .filter(cell -> !right.contains(cell))
                .allMatch(extra -> right.stream().allMatch(cell -> Spread.distance(cell, extra) > 3));
    }

    private static Optional<Fault.Finding> missingDirections(List<CheckedClick> alike) {
        return Spread.partial()
                .filter(spread -> all(alike, spread::explains))
                .findFirst()
                .filter(spread -> !all(alike, Spread.EVERY_WAY::explains))
                .map(spread -> spread.isOrthogonal()
                        ? Fault.MISSES_DIAGONALS.with("")
                        : Fault.MISSING_DIRECTION.with(spread.missing()));
    }

    /** Under LeetCode's rule a wrong digit may be a wrong count, so it takes an old one changed, or all digits blanked. */
    private static boolean overwrites(CheckedClick checked) {
        Set<Cell> numbers = checked.cells()
                .filter(cell -> checked.number(cell) > 0 && checked.expected(cell) != 'E')
                .collect(Collectors.toSet());
        int blank = checked.rule().opened();
        return checked.differences().filter(checked::shouldKeep).anyMatch(numbers::contains)
                || (!numbers.isEmpty() && numbers.stream().allMatch(cell -> checked.actual(cell) == blank));
    }

    private static List<CheckedClick> those(List<CheckedClick> checks, Predicate<CheckedClick> holds) {
        return checks.stream().filter(holds).toList();
    }

    private static boolean all(List<CheckedClick> checks, Predicate<CheckedClick> holds) {
        return checks.stream().allMatch(holds);
    }
}

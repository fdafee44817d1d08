package org.sweepbench.checker.explaining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
        if (shown.test().prepared()) {
            return Optional.empty();
        }
        if (shown.result().kind() == CallResult.Kind.THREW) {
            return Optional.of(new Diagnosis(solution, shown))
                    .filter(Diagnosis::hasSeenTheCore)
                    .flatMap(Diagnosis::swapped);
        }
        return shown.returned() && !shown.hasRightBoard()
                ? Optional.of(new Diagnosis(solution, shown))
                        .filter(Diagnosis::hasSeenTheCore)
                        .flatMap(Diagnosis::wrongResult)
                        .or(() -> EarlyStop.of(solution, shown))
                : Optional.empty();
    }

    private boolean hasSeenTheCore() {
        return checks.size() > SmallBoards.CORE.size();
    }

    private Optional<Fault.Finding> wrongResult() {
        // Clicks on zeros and on other cells take different paths through a solution, and can go wrong separately.
        List<CheckedClick> returned =
                checks.stream().filter(CheckedClick::returned).toList();
        List<CheckedClick> alike = returned.stream()
                .filter(checked -> checked.clicksZero() == shown.clicksZero())
                .toList();
        if (failures(alike).stream().allMatch(checked -> checked.test().equals(shown.test()))) {
            return Optional.empty(); // one board alone fits almost any cause
        }
        boolean leetCode = shown.rule() == Rule.LEETCODE;
        return swapped()
                .or(() -> finding(leetCode && LeetCodeFaults.leavesMine(shown, returned), Fault.MINE_NOT_MARKED, ""))
                .or(() -> finding(
                        failures(alike).stream().allMatch(Diagnosis::missesOnlyTheClick),
                        Fault.CLICKED_CELL_NOT_REVEALED,
                        ""))
                .or(() -> finding(
                        shown.clicksZero() && failures(alike).stream().allMatch(Diagnosis::overwritesNumber),
                        Fault.OVERWRITES_NUMBERS,
                        ""))
                .or(() -> finding(leetCode && LeetCodeFaults.countsAcrossEdges(shown, alike), Fault.WRAPS_AT_EDGE, ""))
                .or(() -> finding(
                        leetCode && failures(alike).stream().allMatch(LeetCodeFaults::showsWrongCount),
                        Fault.WRONG_MINE_COUNT,
                        ""))
                .or(() -> finding(
                        leetCode && LeetCodeFaults.spreadsPastNumbers(shown, returned), Fault.SPREADS_PAST_NUMBER, ""))
                .or(() -> shown.clicksZero() ? wrongSpread(alike) : wrongStart(alike));
    }

    private static boolean missesOnlyTheClick(CheckedClick checked) {
        Cell click = checked.test().click();
        return checked.differences().toList().equals(List.of(click)) && checked.actual(click) == checked.before(click);
    }

    private Optional<Fault.Finding> swapped() {
        List<CheckedClick> squares =
                checks.stream().filter(CheckedClick::isSquare).toList();
        List<CheckedClick> failures = failures(checks);

        if (squares.stream().allMatch(CheckedClick::passed)) {
            // A fault that shows only on one-cell-wide boards, or on few of the others, is something else.
            boolean general = failures.stream()
                            .filter(checked -> Math.min(
                                            checked.test().rows(),
                                            checked.test().cols())
                                    > 1)
                            .count()
                    >= Math.max(3, checks.size() / 60);
            return finding(
                    general,
                    Fault.ROWS_AND_COLUMNS_SWAPPED,
                    "it is right on square boards, and wrong only when the sides differ");
        }
        boolean mirrored = squares.stream()
                .filter(checked -> checked.test().earlier().isEmpty())
                .allMatch(checked -> {
                    Cell click = checked.test().click();
                    return checked.returned()
                            && Arrays.deepEquals(
                                    checked.result().board(),
                                    checked.test()
                                            .clicking(new Cell(click.col(), click.row()))
                                            .after(checked.rule()));
                });
        return finding(mirrored, Fault.ROWS_AND_COLUMNS_SWAPPED, "it acts as if the click were column first");
    }

    private static Optional<Fault.Finding> wrongStart(List<CheckedClick> alike) {
        return finding(
                failures(alike).stream()
                        .allMatch(checked ->
                                checked.differences().anyMatch(cell -> checked.expected(cell) == checked.before(cell))),
                Fault.OPENS_FROM_NUMBER_OR_MINE,
                "");
    }

    private static Optional<Fault.Finding> wrongSpread(List<CheckedClick> alike) {
        List<CheckedClick> failures = failures(alike);
        boolean opensTooMuch = failures.stream().allMatch(checked -> {
            Set<Cell> right = Spread.EVERY_WAY.from(checked);
            return checked.opened().containsAll(right) && checked.opened().size() > right.size();
        });
        boolean wraps = opensTooMuch
                && failures.stream()
                        .allMatch(checked -> Spread.WRAPPING.from(checked).containsAll(checked.opened()))
                && failures.stream().anyMatch(Diagnosis::opensOnlyFarCells);
        return finding(wraps, Fault.WRAPS_AT_EDGE, "")
                .or(() -> finding(opensTooMuch, Fault.UNCONNECTED_ZEROS, ""))
                .or(() -> finding(
                        alike.stream().allMatch(checked -> checked.opened().equals(Spread.firstRing(checked))),
                        Fault.FIRST_RING_ONLY,
                        ""))
                .or(() -> missingDirections(alike))
                .or(() -> Edge.skippedIn(alike).map(Fault.SKIPS_EDGE::with));
    }

    /** On a small board, a step over a thin wall can reach the same cells as a step off the edge. It cannot reach far ones. */
    private static boolean opensOnlyFarCells(CheckedClick checked) {
        Set<Cell> right = Spread.EVERY_WAY.from(checked);
        return checked.opened().stream()
                .filter(cell -> !right.contains(cell))
                .allMatch(extra -> right.stream()
                        .allMatch(cell ->
                                Math.max(Math.abs(cell.row() - extra.row()), Math.abs(cell.col() - extra.col())) > 3));
    }

    private static Optional<Fault.Finding> missingDirections(List<CheckedClick> alike) {
        return Spread.partial()
                .filter(spread ->
                        alike.stream().allMatch(checked -> checked.opened().equals(spread.from(checked))))
                .findFirst()
                .filter(spread ->
                        alike.stream().anyMatch(checked -> !checked.opened().equals(Spread.EVERY_WAY.from(checked))))
                .map(spread -> spread.isOrthogonal()
                        ? Fault.MISSES_DIAGONALS.with("")
                        : Fault.MISSING_DIRECTION.with(spread.missing()));
    }

    private static boolean overwritesNumber(CheckedClick checked) {
        int[][] numbers = checked.test().numbers();
        List<Cell> shownNumbers = checked.cells()
                .filter(cell -> numbers[cell.row()][cell.col()] > 0 && checked.expected(cell) != 'E')
                .toList();
        // Under LeetCode's rule a wrong digit may be a wrong count, so it takes all digits blanked, or an old one
        // changed.
        return shownNumbers.stream()
                        .anyMatch(cell -> checked.before(cell) == checked.expected(cell)
                                && checked.actual(cell) != checked.expected(cell))
                || (!shownNumbers.isEmpty()
                        && shownNumbers.stream()
                                .allMatch(cell ->
                                        checked.actual(cell) == checked.rule().opened()));
    }

    private static List<CheckedClick> failures(List<CheckedClick> checks) {
        return checks.stream().filter(checked -> !checked.passed()).toList();
    }

    private static Optional<Fault.Finding> finding(boolean holds, Fault fault, String detail) {
        return holds ? Optional.of(fault.with(detail)) : Optional.empty();
    }
}

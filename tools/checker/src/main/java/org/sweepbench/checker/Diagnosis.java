package org.sweepbench.checker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sweepbench.board.Cell;

/**
 * Names a fault from behaviour alone. The solution is given some hundreds of small puzzles, and a fault is named only if
 * it explains all of them. Otherwise the failure is a plain difference.
 */
final class Diagnosis {
    private final Trial shown;
    private final List<Trial> trials = new ArrayList<>();

    private Diagnosis(Examiner examiner, Trial shown) {
        this.shown = shown;
        if (shown.puzzle().size() <= Puzzles.LARGEST_SIDE * Puzzles.LARGEST_SIDE) {
            trials.add(shown);
        }
        Puzzles.diagnostic()
                .filter(examiner.rule()::allows)
                .map(examiner::askFresh)
                .takeWhile(
                        trial -> !trial.outcome().ranAway() && trial.outcome().kind() != Outcome.Kind.EXITED)
                .forEachOrdered(trials::add);
    }

    /** What one failure shows by itself, which takes no further call. */
    static Fault.Finding atFirstSight(Trial shown) {
        String detail = shown.outcome().detail();
        String counts = shown.outcome().count() + ", not " + shown.expectedCount();
        if (shown.puzzle().prepared()) {
            return Fault.WRONG_PREPARE.with(
                    !shown.returned()
                            ? detail
                            : shown.hasRightBoard() ? "returned the count " + counts : "reveals the wrong cells");
        }
        return switch (shown.outcome().kind()) {
            case TIMED_OUT, OUT_OF_MEMORY, OVERFLOWED -> Fault.NEVER_ENDS.with(detail);
            case EXITED -> Fault.EXITS.with(detail);
            case MALFORMED -> Fault.DIFFERENCE.with(": it " + detail);
            case THREW, UNCALLABLE -> Fault.THROWS.with(detail);
            case RETURNED ->
                shown.hasRightBoard()
                        ? Fault.WRONG_COUNT.with(counts)
                        : Fault.DIFFERENCE.with(", on a " + shown.puzzle().rows() + "x"
                                + shown.puzzle().cols() + " board");
        };
    }

    /** A cause that says more than {@link #atFirstSight} does. */
    static Optional<Fault.Finding> of(Examiner examiner, Trial shown) {
        if (shown.puzzle().prepared()) {
            return Optional.empty();
        }
        if (shown.outcome().kind() == Outcome.Kind.THREW) {
            return new Diagnosis(examiner, shown).swapped();
        }
        return shown.returned() && !shown.hasRightBoard()
                ? new Diagnosis(examiner, shown).wrongResult().or(() -> EarlyStop.of(examiner, shown))
                : Optional.empty();
    }

    private Optional<Fault.Finding> wrongResult() {
        // Clicks on zeros and on other cells take different paths through a solution, and can go wrong separately.
        List<Trial> returned = trials.stream().filter(Trial::returned).toList();
        List<Trial> alike = returned.stream()
                .filter(trial -> trial.clicksZero() == shown.clicksZero())
                .toList();
        if (failures(alike).stream().allMatch(trial -> trial.puzzle().equals(shown.puzzle()))) {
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

    private static boolean missesOnlyTheClick(Trial trial) {
        Cell click = trial.puzzle().click();
        return trial.differences().toList().equals(List.of(click)) && trial.actual(click) == trial.before(click);
    }

    private Optional<Fault.Finding> swapped() {
        List<Trial> squares = trials.stream().filter(Trial::isSquare).toList();
        List<Trial> failures = failures(trials);
        if (squares.size() < 100) {
            return Optional.empty();
        }
        if (squares.stream().allMatch(Trial::passed)) {
            // A fault that shows only on one-cell-wide boards, or on few of the others, is something else.
            boolean general = failures.stream()
                            .filter(trial -> Math.min(
                                            trial.puzzle().rows(),
                                            trial.puzzle().cols())
                                    > 1)
                            .count()
                    >= 10;
            return finding(
                    general,
                    Fault.ROWS_AND_COLUMNS_SWAPPED,
                    "it is right on square boards, and wrong only when the sides differ");
        }
        boolean mirrored = squares.stream()
                .filter(trial -> trial.puzzle().earlier().isEmpty())
                .allMatch(trial -> {
                    Cell click = trial.puzzle().click();
                    return trial.returned()
                            && Arrays.deepEquals(
                                    trial.outcome().board(),
                                    trial.rule().after(trial.puzzle().clicking(new Cell(click.col(), click.row()))));
                });
        return finding(mirrored, Fault.ROWS_AND_COLUMNS_SWAPPED, "it acts as if the click were column first");
    }

    private static Optional<Fault.Finding> wrongStart(List<Trial> alike) {
        return finding(
                failures(alike).stream()
                        .allMatch(trial ->
                                trial.differences().anyMatch(cell -> trial.expected(cell) == trial.before(cell))),
                Fault.OPENS_FROM_NUMBER_OR_MINE,
                "");
    }

    private static Optional<Fault.Finding> wrongSpread(List<Trial> alike) {
        List<Trial> failures = failures(alike);
        boolean opensTooMuch = failures.stream().allMatch(trial -> {
            Set<Cell> right = Spread.EVERY_WAY.from(trial);
            return trial.opened().containsAll(right) && trial.opened().size() > right.size();
        });
        boolean wraps = opensTooMuch
                && failures.stream()
                        .allMatch(trial -> Spread.WRAPPING.from(trial).containsAll(trial.opened()));
        return finding(wraps, Fault.WRAPS_AT_EDGE, "")
                .or(() -> finding(opensTooMuch, Fault.UNCONNECTED_ZEROS, ""))
                .or(() -> finding(
                        alike.stream().allMatch(trial -> trial.opened().equals(Spread.firstRing(trial))),
                        Fault.FIRST_RING_ONLY,
                        ""))
                .or(() -> missingDirections(alike))
                .or(() -> Edge.skippedIn(alike).map(Fault.SKIPS_EDGE::with));
    }

    private static Optional<Fault.Finding> missingDirections(List<Trial> alike) {
        return Spread.partial()
                .filter(spread ->
                        alike.stream().allMatch(trial -> trial.opened().equals(spread.from(trial))))
                .findFirst()
                .filter(spread ->
                        alike.stream().anyMatch(trial -> !trial.opened().equals(Spread.EVERY_WAY.from(trial))))
                .map(spread -> spread.isOrthogonal()
                        ? Fault.MISSES_DIAGONALS.with("")
                        : Fault.MISSING_DIRECTION.with(spread.missing()));
    }

    private static boolean overwritesNumber(Trial trial) {
        int[][] numbers = trial.puzzle().numbers();
        List<Cell> shownNumbers = trial.cells()
                .filter(cell -> numbers[cell.row()][cell.col()] > 0 && trial.expected(cell) != 'E')
                .toList();
        // Under LeetCode's rule a wrong digit may be a wrong count, so it takes all digits blanked, or an old one
        // changed.
        return shownNumbers.stream()
                        .anyMatch(cell -> trial.before(cell) == trial.expected(cell)
                                && trial.actual(cell) != trial.expected(cell))
                || (!shownNumbers.isEmpty()
                        && shownNumbers.stream()
                                .allMatch(cell ->
                                        trial.actual(cell) == trial.rule().opened()));
    }

    private static List<Trial> failures(List<Trial> trials) {
        return trials.stream().filter(trial -> !trial.passed()).toList();
    }

    private static Optional<Fault.Finding> finding(boolean holds, Fault fault, String detail) {
        return holds ? Optional.of(fault.with(detail)) : Optional.empty();
    }
}

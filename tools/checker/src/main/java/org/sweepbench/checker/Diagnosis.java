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
        trials.add(shown);
        Puzzles.diagnostic()
                .filter(examiner.rule()::allows)
                .map(examiner::askFresh)
                .takeWhile(
                        trial -> !trial.outcome().ranAway() && trial.outcome().kind() != Outcome.Kind.EXITED)
                .forEachOrdered(trials::add);
    }

    static Fault.Finding of(Examiner examiner, Trial shown) {
        String detail = shown.outcome().detail();
        return switch (shown.outcome().kind()) {
            case TIMED_OUT, OUT_OF_MEMORY, OVERFLOWED -> Fault.NEVER_ENDS.with(detail);
            case EXITED -> Fault.EXITS.with(detail);
            case MALFORMED -> Fault.DIFFERENCE.with(": it " + detail);
            case THREW -> new Diagnosis(examiner, shown).swapped().orElse(Fault.THROWS.with(detail));
            case RETURNED ->
                shown.differences().isEmpty()
                        ? Fault.DIFFERENCE.with(
                                ": it returned the count " + shown.outcome().count() + ", not " + shown.expectedCount())
                        : new Diagnosis(examiner, shown).wrongResult();
        };
    }

    private Fault.Finding wrongResult() {
        // Clicks on zeros and on other cells take different paths through a solution, and can go wrong separately.
        List<Trial> alike = trials.stream()
                .filter(trial -> trial.returned() && trial.clicksZero() == shown.clicksZero())
                .toList();
        return swapped()
                .or(() -> shown.clicksZero() ? wrongSpread(alike) : wrongStart(alike))
                .orElse(Fault.DIFFERENCE.with(""));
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

    private Optional<Fault.Finding> wrongStart(List<Trial> alike) {
        return finding(countsAcrossEdges(alike), Fault.WRAPS_AT_EDGE, "")
                .or(() -> finding(
                        failures(alike).stream()
                                .allMatch(trial -> trial.differences().stream()
                                        .anyMatch(cell -> trial.expected(cell) == trial.before(cell))),
                        Fault.OPENS_FROM_NUMBER_OR_MINE,
                        ""));
    }

    private Optional<Fault.Finding> wrongSpread(List<Trial> alike) {
        List<Trial> failures = failures(alike);
        boolean opensTooMuch = failures.stream().allMatch(trial -> {
            Set<Cell> right = Spread.EVERY_WAY.from(trial);
            return trial.opened().containsAll(right) && trial.opened().size() > right.size();
        });
        boolean wraps = opensTooMuch
                && failures.stream()
                        .allMatch(trial -> Spread.WRAPPING.from(trial).containsAll(trial.opened()));
        return finding(failures.stream().allMatch(Diagnosis::overwritesNumber), Fault.OVERWRITES_NUMBERS, "")
                .or(() -> finding(wraps || countsAcrossEdges(alike), Fault.WRAPS_AT_EDGE, ""))
                .or(() -> finding(opensTooMuch, Fault.UNCONNECTED_ZEROS, ""))
                .or(() -> finding(
                        alike.stream().allMatch(trial -> trial.opened().equals(Spread.firstRing(trial))),
                        Fault.FIRST_RING_ONLY,
                        ""))
                .or(() -> missingDirections(alike));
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

    /** Under LeetCode's rule the solution counts the mines, and a wrap shows as digits that are too high, on edges alone. */
    private boolean countsAcrossEdges(List<Trial> alike) {
        return shown.rule() == Rule.LEETCODE
                && !wrongDigits(shown).isEmpty()
                && alike.stream()
                        .allMatch(trial -> wrongDigits(trial).stream().allMatch(cell -> {
                            Puzzle puzzle = trial.puzzle();
                            boolean onEdge = cell.row() == 0
                                    || cell.col() == 0
                                    || cell.row() == puzzle.rows() - 1
                                    || cell.col() == puzzle.cols() - 1;
                            return onEdge && trial.actual(cell) - '0' > puzzle.numbers()[cell.row()][cell.col()];
                        }));
    }

    private static List<Cell> wrongDigits(Trial trial) {
        int[][] numbers = trial.puzzle().numbers();
        return trial.differences().stream()
                .filter(cell -> Character.isDigit(trial.actual(cell))
                        && trial.actual(cell) - '0' != numbers[cell.row()][cell.col()])
                .toList();
    }

    private static List<Trial> failures(List<Trial> trials) {
        return trials.stream().filter(trial -> !trial.passed()).toList();
    }

    private static Optional<Fault.Finding> finding(boolean holds, Fault fault, String detail) {
        return holds ? Optional.of(fault.with(detail)) : Optional.empty();
    }
}

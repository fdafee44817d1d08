package org.sweepbench.checker;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;

/** The faults that only {@code updateBoard} can have, since it counts the mines and reveals the numbers itself. */
final class LeetCodeFaults {
    private LeetCodeFaults() {}

    static boolean leavesMine(Trial shown, List<Trial> trials) {
        return clicksMine(shown)
                && trials.stream()
                        .filter(LeetCodeFaults::clicksMine)
                        .allMatch(trial -> trial.actual(trial.puzzle().click()) != 'X');
    }

    static boolean showsWrongCount(Trial trial) {
        return !wrongCounts(trial).isEmpty();
    }

    /** A wrap shows as digits that are too high, on edges alone. */
    static boolean countsAcrossEdges(Trial shown, List<Trial> trials) {
        return showsWrongCount(shown)
                && trials.stream().allMatch(trial -> {
                    int[][] numbers = trial.puzzle().numbers();
                    return wrongCounts(trial).stream()
                            .allMatch(cell ->
                                    Stream.of(Edge.values()).anyMatch(edge -> edge.holds(cell, trial.puzzle()))
                                            && Character.isDigit(trial.actual(cell))
                                            && trial.actual(cell) - '0' > numbers[cell.row()][cell.col()]);
                });
    }

    /** Every click on a zero reveals all the safe cells that it can reach, numbers or not. */
    static boolean spreadsPastNumbers(Trial shown, List<Trial> trials) {
        return shown.differences().allMatch(cell -> shown.expected(cell) == shown.before(cell))
                && trials.stream().filter(Trial::clicksZero).allMatch(trial -> {
                    List<Cell> safe = trial.cells()
                            .filter(cell -> trial.before(cell) == 'E')
                            .toList();
                    return safe.stream()
                            .filter(cell -> trial.actual(cell) != 'E')
                            .collect(Collectors.toSet())
                            .equals(Spread.EVERY_WAY.from(trial, safe));
                });
    }

    private static boolean clicksMine(Trial trial) {
        return trial.before(trial.puzzle().click()) == 'M';
    }

    /** The safe cells that it revealed as a count, and not as the right one. A count below '0' was never made a digit. */
    private static List<Cell> wrongCounts(Trial trial) {
        int[][] numbers = trial.puzzle().numbers();
        return trial.differences()
                .filter(cell -> {
                    int number = numbers[cell.row()][cell.col()];
                    int shown = trial.actual(cell);
                    return trial.before(cell) == 'E'
                            && (shown == 'B' || shown <= '9')
                            && shown != (number == 0 ? 'B' : '0' + number);
                })
                .toList();
    }
}

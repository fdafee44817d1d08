package org.sweepbench.checker.explaining;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.worker.CheckedClick;

/** The faults that only {@code updateBoard} can have, since it counts the mines and reveals the numbers itself. */
final class LeetCodeFaults {
    private LeetCodeFaults() {}

    static boolean leavesMine(CheckedClick shown, List<CheckedClick> checks) {
        return clicksMine(shown)
                && checks.stream()
                        .filter(LeetCodeFaults::clicksMine)
                        .allMatch(checked -> checked.actual(checked.click()) != 'X');
    }

    static boolean showsWrongCount(CheckedClick checked) {
        return wrongCounts(checked).findAny().isPresent();
    }

    /** A wrap shows as digits that are too high, on edges alone. */
    static boolean countsAcrossEdges(CheckedClick shown, List<CheckedClick> checks) {
        return showsWrongCount(shown)
                && checks.stream()
                        .allMatch(checked -> wrongCounts(checked)
                                .allMatch(cell -> Edge.anyHolds(List.of(Edge.values()), cell, checked.test())
                                        && checked.actual(cell) <= '9'
                                        && checked.actual(cell) > '0' + checked.number(cell)));
    }

    /** Every click on a zero reveals all the safe cells that it can reach, numbers or not. */
    static boolean spreadsPastNumbers(CheckedClick shown, List<CheckedClick> checks) {
        return shown.differences().allMatch(shown::shouldKeep)
                && checks.stream().filter(CheckedClick::clicksZero).allMatch(checked -> {
                    List<Cell> safe = checked.cells()
                            .filter(cell -> checked.before(cell) == 'E')
                            .toList();
                    return safe.stream()
                            .filter(cell -> checked.actual(cell) != 'E')
                            .collect(Collectors.toSet())
                            .equals(Spread.EVERY_WAY.from(checked, safe));
                });
    }

    private static boolean clicksMine(CheckedClick checked) {
        return checked.before(checked.click()) == 'M';
    }

    /** The safe cells that it revealed as a count, and not as the right one. A count below '0' was never made a digit. */
    private static Stream<Cell> wrongCounts(CheckedClick checked) {
        return checked.differences().filter(cell -> {
            int shown = checked.actual(cell);
            int right = checked.number(cell) == 0 ? 'B' : '0' + checked.number(cell);
            return checked.before(cell) == 'E' && (shown == 'B' || shown <= '9') && shown != right;
        });
    }
}

package org.sweepbench.checker.worker;

import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;

/** A test click with the board that it should give, and the result that the solution gave. */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and checked clicks are never compared
public record CheckedClick(
        Rule rule,
        TestClick test,
        int[][] numbers,
        int[][] before,
        int[][] expected,
        CallResult result,
        Duration work) {
    public boolean returned() {
        return result.kind() == CallResult.Kind.RETURNED;
    }

    public boolean passed() {
        return hasRightBoard() && (result.count() == null || result.count() == expectedCount());
    }

    public boolean hasRightBoard() {
        return Arrays.deepEquals(result.board(), expected);
    }

    /** Whether the rule leaves a cell as it was. */
    public boolean shouldKeep(Cell cell) {
        return expected(cell) == before(cell);
    }

    public long expectedCount() {
        return Rule.cellsThatDiffer(before, expected);
    }

    public Stream<Cell> cells() {
        return TestClick.cells(test.rows(), test.cols());
    }

    public Cell click() {
        return test.click();
    }

    /** What the cell holds on the unrevealed field. */
    public int number(Cell cell) {
        return numbers[cell.row()][cell.col()];
    }

    public int before(Cell cell) {
        return before[cell.row()][cell.col()];
    }

    public int expected(Cell cell) {
        return expected[cell.row()][cell.col()];
    }

    public int actual(Cell cell) {
        return result.board()[cell.row()][cell.col()];
    }

    /** The cells in which the result is wrong, in reading order. */
    public Stream<Cell> differences() {
        return returned() ? cells().filter(cell -> actual(cell) != expected(cell)) : Stream.empty();
    }

    public Set<Cell> hiddenZeros() {
        return cells().filter(cell -> number(cell) == 0 && before(cell) != rule.opened())
                .collect(Collectors.toSet());
    }

    /** The hidden zeros that the solution revealed. */
    public Set<Cell> opened() {
        return hiddenZeros().stream()
                .filter(cell -> actual(cell) == rule.opened())
                .collect(Collectors.toSet());
    }

    public boolean clicksZero() {
        return expected(click()) == rule.opened() && before(click()) != rule.opened();
    }
}

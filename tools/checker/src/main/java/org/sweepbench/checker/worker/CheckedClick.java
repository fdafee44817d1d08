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

    /** Whether it used up its time, its heap or its stack before it had a result. */
    public boolean ranOut() {
        return !passed() && (result.ranAway() || result.kind() == CallResult.Kind.OVERFLOWED);
    }

    public long expectedCount() {
        return Rule.cellsThatDiffer(before, expected);
    }

    public Stream<Cell> cells() {
        return TestClick.cells(test.rows(), test.cols());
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
        return cells().filter(cell -> numbers[cell.row()][cell.col()] == 0 && before(cell) != rule.opened())
                .collect(Collectors.toSet());
    }

    /** The hidden zeros that the solution revealed. */
    public Set<Cell> opened() {
        return hiddenZeros().stream()
                .filter(cell -> actual(cell) == rule.opened())
                .collect(Collectors.toSet());
    }

    public boolean clicksZero() {
        return expected(test.click()) == rule.opened() && before(test.click()) != rule.opened();
    }

    public boolean isSquare() {
        return test.rows() == test.cols();
    }
}

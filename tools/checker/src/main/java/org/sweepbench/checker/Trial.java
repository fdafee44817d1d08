package org.sweepbench.checker;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;

/** One puzzle that a solution was given, and how that went. */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and trials are never compared
record Trial(Rule rule, Puzzle puzzle, int[][] numbers, int[][] before, int[][] expected, Outcome outcome) {
    boolean returned() {
        return outcome.kind() == Outcome.Kind.RETURNED;
    }

    boolean passed() {
        return hasRightBoard() && (outcome.count() == null || outcome.count() == expectedCount());
    }

    boolean hasRightBoard() {
        return returned() && Arrays.deepEquals(outcome.board(), expected);
    }

    /** Whether it shows a fault on a large board, where running out of time, heap or stack is none. */
    boolean isWrong() {
        return !passed() && !outcome.ranAway() && outcome.kind() != Outcome.Kind.OVERFLOWED;
    }

    long expectedCount() {
        return cellsThatDiffer(before, expected);
    }

    static long cellsThatDiffer(int[][] one, int[][] other) {
        return IntStream.range(0, one.length)
                .mapToLong(row -> IntStream.range(0, one[row].length)
                        .filter(col -> one[row][col] != other[row][col])
                        .count())
                .sum();
    }

    Stream<Cell> cells() {
        return Puzzle.cells(puzzle.rows(), puzzle.cols());
    }

    int before(Cell cell) {
        return before[cell.row()][cell.col()];
    }

    int expected(Cell cell) {
        return expected[cell.row()][cell.col()];
    }

    int actual(Cell cell) {
        return outcome.board()[cell.row()][cell.col()];
    }

    /** The cells in which the result is wrong, in reading order. */
    Stream<Cell> differences() {
        return returned() ? cells().filter(cell -> actual(cell) != expected(cell)) : Stream.empty();
    }

    Set<Cell> hiddenZeros() {
        return cells().filter(cell -> numbers[cell.row()][cell.col()] == 0 && before(cell) != rule.opened())
                .collect(Collectors.toSet());
    }

    /** The hidden zeros that the solution revealed. */
    Set<Cell> opened() {
        return hiddenZeros().stream()
                .filter(cell -> actual(cell) == rule.opened())
                .collect(Collectors.toSet());
    }

    boolean clicksZero() {
        return expected(puzzle.click()) == rule.opened() && before(puzzle.click()) != rule.opened();
    }

    boolean isSquare() {
        return puzzle.rows() == puzzle.cols();
    }
}

package org.sweepbench.checker.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.solutions.load.Rule;

/**
 * A real board and a click on it. It is only mines and clicks, so whatever the shrinker drops, the numbers are worked
 * out again and the board stays one that a game could reach.
 *
 * @param earlier the clicks that were played before
 * @param prepared whether the click goes through the field that a strategy has prepared
 */
public record TestClick(int rows, int cols, List<Cell> mines, List<Cell> earlier, Cell click, boolean prepared) {
    /** The most rows and columns that LeetCode gives a solution. */
    public static final int SMALL_SIDE = 50;

    public static TestClick of(int[][] field, Cell click) {
        List<Cell> mines = cellsOf(field, value -> value == Minesweeper.MINE);
        return new TestClick(field.length, field[0].length, mines, List.of(), click, false);
    }

    /** A board with these mines, clicked in its first cell. */
    public static TestClick board(int rows, int cols, List<Cell> mines) {
        return new TestClick(rows, cols, mines, List.of(), new Cell(0, 0), false);
    }

    /** The cells that hold some values, in reading order. */
    static List<Cell> cellsOf(int[][] field, IntPredicate wanted) {
        List<Cell> found = new ArrayList<>();
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (wanted.test(field[row][col])) {
                    found.add(new Cell(row, col));
                }
            }
        }
        return List.copyOf(found);
    }

    public static Stream<Cell> cells(int rows, int cols) {
        return IntStream.range(0, rows * cols).mapToObj(index -> new Cell(index / cols, index % cols));
    }

    /** The unrevealed field. */
    public int[][] numbers() {
        return Fields.withMines(rows, cols, mines);
    }

    public int[][] before(Rule rule) {
        return rule.play(numbers(), earlier);
    }

    public int[][] after(Rule rule) {
        return rule.play(numbers(), allClicks());
    }

    public List<Cell> allClicks() {
        return Stream.concat(earlier.stream(), Stream.of(click)).toList();
    }

    /** LeetCode clicks only on M or E, and never after a mine was hit. */
    public boolean isAllowedBy(Rule rule) {
        if (rule == Rule.EXERCISE || earlier.isEmpty()) {
            return true;
        }
        int clicked = before(rule)[click.row()][click.col()];
        return Collections.disjoint(earlier, mines) && (clicked == 'M' || clicked == 'E');
    }

    public boolean isSmall() {
        return Math.max(rows, cols) <= SMALL_SIDE;
    }

    public int size() {
        return rows * cols;
    }

    public TestClick clicking(Cell other) {
        return new TestClick(rows, cols, mines, earlier, other, prepared);
    }

    TestClick throughPrepare() {
        return new TestClick(rows, cols, mines, earlier, click, true);
    }

    public TestClick plain() {
        return new TestClick(rows, cols, mines, earlier, click, false);
    }

    /** The clicks that show on the board which the solution is given. A field may be part-revealed when it is prepared, and is clicked many times after, so there it is half of them. */
    public List<Cell> clicksGiven() {
        return prepared ? earlier.subList(0, earlier.size() / 2) : earlier;
    }

    /** The clicks that the solution makes itself. */
    public List<Cell> clicksMade() {
        return allClicks().subList(clicksGiven().size(), earlier.size() + 1);
    }

    public TestClick with(List<Cell> otherMines, List<Cell> otherEarlier) {
        return new TestClick(rows, cols, otherMines, otherEarlier, click, prepared);
    }

    public TestClick transposed() {
        return moved(cols, rows, cell -> true, cell -> new Cell(cell.col(), cell.row()));
    }

    /** Without rows {@code [from, end)}. A click among them moves to the nearest row that is left. */
    public TestClick withoutRows(int from, int end) {
        int left = rows - (end - from);
        IntUnaryOperator newRow = row -> row >= end ? row - (end - from) : Math.min(row, Math.min(from, left - 1));
        return moved(
                left,
                cols,
                cell -> cell.row() < from || cell.row() >= end,
                cell -> new Cell(newRow.applyAsInt(cell.row()), cell.col()));
    }

    public TestClick withoutColumns(int from, int end) {
        return transposed().withoutRows(from, end).transposed();
    }

    private TestClick moved(int newRows, int newCols, Predicate<Cell> kept, UnaryOperator<Cell> move) {
        UnaryOperator<List<Cell>> moveAll =
                cells -> cells.stream().filter(kept).map(move).toList();
        return new TestClick(
                newRows, newCols, moveAll.apply(mines), moveAll.apply(earlier), move.apply(click), prepared);
    }
}

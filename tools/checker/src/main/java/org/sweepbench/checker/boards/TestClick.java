package org.sweepbench.checker.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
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
        List<Cell> mines = new ArrayList<>();
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (field[row][col] == Minesweeper.MINE) {
                    mines.add(new Cell(row, col));
                }
            }
        }
        return new TestClick(field.length, field[0].length, List.copyOf(mines), List.of(), click, false);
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

    /** A field may be part-revealed when it is prepared, and is clicked many times after, so the clicks are shared out. */
    public List<Cell> clicksBeforePreparing() {
        return earlier.subList(0, earlier.size() / 2);
    }

    public List<Cell> clicksAfterPreparing() {
        return Stream.concat(earlier.stream().skip(earlier.size() / 2), Stream.of(click))
                .toList();
    }

    public TestClick with(List<Cell> otherMines, List<Cell> otherEarlier) {
        return new TestClick(rows, cols, otherMines, otherEarlier, click, prepared);
    }

    public TestClick transposed() {
        return moved(
                cols, rows, cell -> Stream.of(new Cell(cell.col(), cell.row())), new Cell(click.col(), click.row()));
    }

    /** Without rows {@code [from, end)}. A click among them moves to the nearest row that is left. */
    public TestClick withoutRows(int from, int end) {
        int left = rows - (end - from);
        IntUnaryOperator newRow = row -> row >= end ? row - (end - from) : Math.min(row, Math.min(from, left - 1));
        return moved(
                left,
                cols,
                cell -> cell.row() >= from && cell.row() < end
                        ? Stream.empty()
                        : Stream.of(new Cell(newRow.applyAsInt(cell.row()), cell.col())),
                new Cell(newRow.applyAsInt(click.row()), click.col()));
    }

    private TestClick moved(int newRows, int newCols, Function<Cell, Stream<Cell>> move, Cell newClick) {
        return new TestClick(
                newRows,
                newCols,
                mines.stream().flatMap(move).toList(),
                earlier.stream().flatMap(move).toList(),
                newClick,
                prepared);
    }
}

package org.sweepbench.checker;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;

/**
 * A real board and a click on it. It is only mines and clicks, so whatever the shrinker drops, the numbers are worked
 * out again and the board stays one that a game could reach.
 *
 * @param earlier the clicks that were played before
 * @param prepared whether the click goes through the field that a strategy has prepared
 */
record Puzzle(int rows, int cols, List<Cell> mines, List<Cell> earlier, Cell click, boolean prepared) {
    static Puzzle of(int[][] field, Cell click) {
        return new Puzzle(
                field.length,
                field[0].length,
                cells(field.length, field[0].length)
                        .filter(cell -> field[cell.row()][cell.col()] == Minesweeper.MINE)
                        .toList(),
                List.of(),
                click,
                false);
    }

    static Stream<Cell> cells(int rows, int cols) {
        return IntStream.range(0, rows * cols).mapToObj(index -> new Cell(index / cols, index % cols));
    }

    /** The unrevealed field. */
    int[][] numbers() {
        return Fields.withMines(rows, cols, mines);
    }

    int size() {
        return rows * cols;
    }

    Puzzle clicking(Cell other) {
        return new Puzzle(rows, cols, mines, earlier, other, prepared);
    }

    Puzzle throughPrepare() {
        return new Puzzle(rows, cols, mines, earlier, click, true);
    }

    Puzzle plain() {
        return new Puzzle(rows, cols, mines, earlier, click, false);
    }

    /** A field may be part-revealed when it is prepared, and is clicked many times after, so the clicks are shared out. */
    List<Cell> clicksBeforePreparing() {
        return earlier.subList(0, earlier.size() / 2);
    }

    List<Cell> clicksAfterPreparing() {
        return Stream.concat(earlier.stream().skip(earlier.size() / 2), Stream.of(click))
                .toList();
    }

    Puzzle with(List<Cell> otherMines, List<Cell> otherEarlier) {
        return new Puzzle(rows, cols, otherMines, otherEarlier, click, prepared);
    }

    Puzzle transposed() {
        return moved(
                cols, rows, cell -> Stream.of(new Cell(cell.col(), cell.row())), new Cell(click.col(), click.row()));
    }

    /** Without rows {@code [from, end)}. A click among them moves to the nearest row that is left. */
    Puzzle withoutRows(int from, int end) {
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

    private Puzzle moved(int newRows, int newCols, Function<Cell, Stream<Cell>> move, Cell newClick) {
        return new Puzzle(
                newRows,
                newCols,
                mines.stream().flatMap(move).toList(),
                earlier.stream().flatMap(move).toList(),
                newClick,
                prepared);
    }
}

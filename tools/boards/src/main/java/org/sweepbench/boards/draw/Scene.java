package org.sweepbench.boards.draw;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/**
 * A board after some clicks.
 *
 * @param border the numbers to show as uncovered, which may be none. It has a bit for each cell, in reading order
 * @param walls whether it is a board of walls, whose ones are drawn as walls and not as numbers
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and scenes are never compared
public record Scene(int[][] field, List<Cell> clicks, long revealed, BitSet border, boolean walls) {
    /** Makes the clicks, which changes the board's field. */
    public static Scene after(List<Cell> clicks, Board board, RevealStrategy strategy, boolean withBorder) {
        int[][] field = board.field();
        // The border comes from clicks on a copy, so that the field itself is the chosen strategy's work.
        int[][] copy = withBorder ? Fields.copy(field) : null;
        BitSet border = new BitSet();
        PreparedField prepared = strategy.prepare(field);
        long revealed = 0;
        for (Cell click : clicks) {
            revealed += prepared.reveal(click.row(), click.col());
            if (copy != null) {
                for (Cell cell :
                        Minesweeper.uncover(copy, click.row(), click.col()).border()) {
                    border.set(cell.row() * field[0].length + cell.col());
                }
            }
        }
        return new Scene(field, clicks, revealed, border, board.walls());
    }

    public Stream<Cell> borderCells() {
        return border.stream().mapToObj(index -> new Cell(index / cols(), index % cols()));
    }

    int rows() {
        return field.length;
    }

    int cols() {
        return field[0].length;
    }

    Look look(int row, int col) {
        return switch (field[row][col]) {
            case Minesweeper.MINE -> Look.MINE;
            case Minesweeper.REVEALED -> Look.REVEALED;
            case 0 -> Look.HIDDEN_ZERO;
            default -> border.get(row * cols() + col) ? Look.BORDER : walls ? Look.WALL : Look.NUMBER;
        };
    }
}

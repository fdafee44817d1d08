package org.sweepbench.cli.draw;

import java.util.List;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;

/**
 * A board after some clicks.
 *
 * @param border the numbers to show as uncovered, which may be none
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and scenes are never compared
public record Scene(int[][] field, List<Cell> clicks, Border border) {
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
            default -> border.contains(row, col) ? Look.BORDER : Look.NUMBER;
        };
    }
}

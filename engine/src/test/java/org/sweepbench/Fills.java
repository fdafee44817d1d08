package org.sweepbench;

import java.util.Set;
import org.sweepbench.board.Cell;
import org.sweepbench.board.PackedBoard;
import org.sweepbench.testkit.Grids;

/** The engine's other ways to click, in the form of a strategy, so that the oracle can check them. */
final class Fills {
    private Fills() {}

    static long uncover(int[][] field, int row, int col) {
        Set<Cell> opened = Minesweeper.uncover(Grids.copy(field), row, col).opened();
        opened.forEach(cell -> field[cell.row()][cell.col()] = Minesweeper.REVEALED);
        return opened.size();
    }

    static long packed(int[][] field, int row, int col) {
        PackedBoard board = PackedBoard.ofWalls(field);
        long count = board.reveal(row, col);
        int[][] after = board.toField();
        for (int r = 0; r < field.length; r++) {
            for (int c = 0; c < field[r].length; c++) {
                field[r][c] = field[r][c] == 0 || after[r][c] == 0 ? after[r][c] : field[r][c];
            }
        }
        return count;
    }
}

package org.sweepbench.board;

/**
 * A place on a board.
 *
 * @param row the row, from 0 at the top
 * @param col the column, from 0 at the left
 */
public record Cell(int row, int col) {
    /** {@return the cell as commands take it, such as {@code 1,4}} */
    @Override
    public String toString() {
        return row + "," + col;
    }
}

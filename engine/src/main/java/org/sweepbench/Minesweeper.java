package org.sweepbench;

import org.sweepbench.internal.bits.SparseBits;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.internal.tuned.OpenedCells;
import org.sweepbench.strategy.RevealStrategy;

/**
 * The click.
 *
 * <p>A field is an {@code int[][]}, each row an array of its own: {@link #MINE}, the number of neighbouring mines, or
 * {@link #REVEALED}. An <em>opening</em> is a region of zeros connected through their eight neighbours. To a click,
 * every value but 0 is a wall, so the numbers need not agree with the mines.
 *
 * <p>If memory runs out, a click throws {@link OutOfMemoryError} and leaves its opening partly revealed. No cell outside
 * the opening is changed. Clicking the same cell again may not finish the job, since that cell may be among the revealed.
 */
public final class Minesweeper {
    /** A cell that holds a mine. */
    public static final int MINE = Grid.MINE;

    /** A zero that a click has revealed. */
    public static final int REVEALED = Grid.REVEALED;

    private static final RevealStrategy ADAPTIVE = new Adaptive(DetailObserver.IDLE);

    private Minesweeper() {}

    /**
     * Turns the clicked zero and every zero connected to it into {@link #REVEALED}, with the {@code adaptive} strategy.
     * A click on anything else changes nothing. A call that is refused leaves the field as it was.
     *
     * <p>During a click on a zero, another thread that reads the field may see zeros outside the opening as revealed.
     *
     * @param field the field, changed in place
     * @param numRows the field's height
     * @param numCols the field's width
     * @param givenI the clicked row, from 0
     * @param givenJ the clicked column, from 0
     * @return {@code field} itself
     * @throws NullPointerException if the field or one of its rows is null
     * @throws IllegalArgumentException if the field is ragged, has another size, or has two rows that are one array
     * @throws IndexOutOfBoundsException if the click is off the field
     */
    public static int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        Grid.checkSize(field, numRows, numCols);
        ADAPTIVE.reveal(field, givenI, givenJ);
        return field;
    }

    /**
     * Clicks as {@link #click} does, and tells which cells a game should now show. The numbers keep their values. Time
     * and memory follow the opening, apart from a check of the rows.
     *
     * <p>A click on anything but a hidden zero uncovers nothing here. Showing a clicked number, and keeping flagged cells
     * covered, are left to the game.
     *
     * @param field the field, changed in place
     * @param row the clicked row, from 0
     * @param col the clicked column, from 0
     * @return the opened cells and their numbered border
     * @throws NullPointerException if the field or one of its rows is null
     * @throws IllegalArgumentException if the field is ragged, or has two rows that are one array
     * @throws IndexOutOfBoundsException if the click is off the field
     */
    public static Uncovered uncover(int[][] field, int row, int col) {
        SparseBits opened = OpenedCells.byClick(field, row, col);
        return new Uncovered(new CellSet(opened), new CellSet(OpenedCells.border(field, opened)));
    }
}

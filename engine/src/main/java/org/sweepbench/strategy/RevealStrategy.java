package org.sweepbench.strategy;

import org.sweepbench.internal.grid.Grid;

/**
 * One way to reveal an opening. All strategies give the same result, and differ only in time and memory.
 *
 * <p>A strategy holds no state between fields, so threads may share one as long as each has a field of its own.
 * Nothing may read a field during its click, when zeros outside the opening can briefly show as revealed.
 *
 * <p>Each row must be an array of its own. Only adjacent rows are checked for that; if two others are one array, the
 * result means nothing.
 *
 * <p>If memory runs out, a click throws {@link OutOfMemoryError} and leaves its opening partly revealed. No cell outside
 * the opening is changed. Clicking the same cell again may not finish the job, since that cell may be among the revealed.
 */
@FunctionalInterface
public interface RevealStrategy {
    /**
     * Turns the zero at the given cell, and every zero connected to it through the eight neighbours, into -2. Any other
     * cell reveals nothing. The arguments are checked before anything is written.
     *
     * @param field the field, changed in place
     * @param row the clicked row, from 0
     * @param col the clicked column, from 0
     * @return how many cells were revealed
     * @throws NullPointerException if the field or one of its rows is null
     * @throws IllegalArgumentException if the field is ragged, has two adjacent rows that are one array, or is past a
     *     limit that the strategy states
     * @throws IndexOutOfBoundsException if the cell is off the field
     */
    long reveal(int[][] field, int row, int col);

    /**
     * Does once the work that many clicks can share, such as checking the rows' lengths or labelling the openings.
     *
     * @param field the field, which from now on must change only through the result
     * @return the field, ready for clicks
     * @throws NullPointerException if the field or one of its rows is null
     * @throws IllegalArgumentException if the field is ragged, has two adjacent rows that are one array, or is past a
     *     limit that the strategy states
     */
    default PreparedField prepare(int[][] field) {
        Grid.checkWritable(field);
        return (row, col) -> reveal(field, row, col);
    }
}

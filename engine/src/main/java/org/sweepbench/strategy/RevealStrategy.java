package org.sweepbench.strategy;

import org.sweepbench.internal.grid.Grid;

/**
 * One way to reveal an opening. All strategies give the same result, and differ only in time and memory.
 *
 * <p>A strategy holds no state between fields, so threads may share one as long as each has a field of its own.
 * A click on anything but a zero writes nothing. During a click on a zero, another thread that reads the field may see
 * zeros outside the opening as revealed, unless the strategy is one of the four classics.
 *
 * <p>If memory runs out, a click throws {@link OutOfMemoryError} and leaves its opening partly revealed. No cell outside
 * the opening is changed. Clicking the same cell again may not finish the job, since that cell may be among the revealed.
 */
@FunctionalInterface
public interface RevealStrategy {
    /**
     * Turns the zero at the given cell, and every zero connected to it through the eight neighbours, into -2. Any other
     * cell reveals nothing. A call that is refused leaves the field as it was.
     *
     * @param field the field, changed in place
     * @param row the clicked row, from 0
     * @param col the clicked column, from 0
     * @return how many cells were revealed
     * @throws NullPointerException if the field or one of its rows is null
     * @throws IllegalArgumentException if the field is ragged, has two rows that are one array, or is past a
     *     limit that the strategy states
     * @throws IndexOutOfBoundsException if the cell is off the field
     */
    long reveal(int[][] field, int row, int col);

    /**
     * Does once the work that many clicks can share, such as checking the rows or labelling the openings.
     *
     * @param field the field, which from now on must change only through the result
     * @return the field, ready for clicks
     * @throws NullPointerException if the field or one of its rows is null
     * @throws IllegalArgumentException if the field is ragged, has two rows that are one array, or is past a
     *     limit that the strategy states
     */
    default PreparedField prepare(int[][] field) {
        Grid.checkWritable(field);
        return (row, col) -> reveal(field, row, col);
    }
}

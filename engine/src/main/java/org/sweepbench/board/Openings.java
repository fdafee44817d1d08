package org.sweepbench.board;

import java.util.Objects;
import java.util.OptionalInt;
import org.sweepbench.internal.bits.BitPlane;
import org.sweepbench.internal.bits.CellKind;
import org.sweepbench.internal.grid.Grid;
import org.sweepbench.internal.labels.RunLabels;

/**
 * Every opening of a board, found in one pass. Revealed cells count as zeros, so the answers stay the same throughout a
 * game. Openings are numbered from 0, in the reading order of their first cells.
 *
 * <p>An instance keeps no reference to the field, and never changes.
 */
public final class Openings {
    private final int rows;
    private final int cols;
    private final RunLabels labels;
    private final long lonelyNumbers;

    private Openings(int rows, int cols, RunLabels labels, long lonelyNumbers) {
        this.rows = rows;
        this.cols = cols;
        this.labels = labels;
        this.lonelyNumbers = lonelyNumbers;
    }

    /**
     * {@return the openings of a field}
     *
     * @param field the field, which is only read
     * @throws IllegalArgumentException if the field is ragged
     */
    public static Openings of(int[][] field) {
        Grid.checkRectangular(field);
        BitPlane zeros = BitPlane.alongRows(field, CellKind.ZERO_OR_REVEALED);
        BitPlane awayFromZeros = new BitPlane(zeros.lanes(), zeros.lines());
        zeros.untouchedInto(awayFromZeros);
        long lonelyNumbers = awayFromZeros.countWithout(BitPlane.alongRows(field, CellKind.MINE));
        return new Openings(field.length, Grid.cols(field), RunLabels.of(zeros), lonelyNumbers);
    }

    /** {@return how many openings there are} */
    public int count() {
        return labels.count();
    }

    /**
     * {@return the number of zeros in an opening, without its numbered border}
     *
     * @param opening from 0 to {@link #count()} - 1
     */
    public long size(int opening) {
        return labels.size(Objects.checkIndex(opening, count()));
    }

    /**
     * {@return an opening's first cell in reading order}
     *
     * @param opening from 0 to {@link #count()} - 1
     */
    public Cell firstCell(int opening) {
        Objects.checkIndex(opening, count());
        return new Cell(labels.firstRow(opening), labels.firstCol(opening));
    }

    /**
     * {@return the opening that a cell is in, or nothing for a number or a mine}
     *
     * @param row the row, from 0
     * @param col the column, from 0
     * @throws IndexOutOfBoundsException if the cell is off the board
     */
    public OptionalInt openingAt(int row, int col) {
        Grid.checkCell(rows, cols, row, col);
        int opening = labels.openingAt(row, col);
        return opening < 0 ? OptionalInt.empty() : OptionalInt.of(opening);
    }

    /** {@return the opening with the most cells, the first of them in a tie, or nothing if there is none} */
    public OptionalInt largest() {
        return count() == 0 ? OptionalInt.empty() : OptionalInt.of(labels.largest());
    }

    /** {@return the 3BV, the fewest clicks that clear the board: the openings, plus the numbers that touch none} */
    public long bbbv() {
        return count() + lonelyNumbers;
    }
}

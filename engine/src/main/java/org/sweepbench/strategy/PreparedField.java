package org.sweepbench.strategy;

/** A field that {@link RevealStrategy#prepare} has made ready for many clicks, from one thread at a time. */
@FunctionalInterface
public interface PreparedField {
    /**
     * Does what {@link RevealStrategy#reveal} does, on the prepared field.
     *
     * @param row the clicked row, from 0
     * @param col the clicked column, from 0
     * @return how many cells were revealed
     * @throws IndexOutOfBoundsException if the cell is off the field
     */
    long reveal(int row, int col);
}

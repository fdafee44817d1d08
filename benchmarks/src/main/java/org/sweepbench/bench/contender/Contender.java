package org.sweepbench.bench.contender;

/** One row of a comparison. */
@FunctionalInterface
public interface Contender {
    /** Copies a field into the form that suits this contender best. This is never timed, and leaves the field alone. */
    Arena load(int[][] field);

    /** How many cells of boards it takes to keep even this contender's fastest click busy for a millisecond. */
    default long cellsPerBatch() {
        return 1 << 23;
    }

    /** False for a row that is only a yardstick. */
    default boolean reveals() {
        return true;
    }
}

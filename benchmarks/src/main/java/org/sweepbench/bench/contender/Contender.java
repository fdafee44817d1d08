package org.sweepbench.bench.contender;

/** Anything that is raced: a strategy, the packed board, the floor, a peer or a user's solution. */
@FunctionalInterface
public interface Contender {
    /** Copies a field into the form that suits this contender best. This is never timed, and leaves the field alone. */
    Arena load(int[][] field);

    /** How many cells of boards a benchmark keeps for it: enough to keep its fastest click busy for a millisecond. */
    default long cellsInPool() {
        return 1 << 23;
    }

    /** False for a contender that is only a yardstick. */
    default boolean reveals() {
        return true;
    }
}

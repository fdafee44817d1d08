package org.sweepbench.bench.contender;

/** Anything that is raced: a strategy, the packed board, the floor, a peer or a user's solution. */
@FunctionalInterface
public interface Contender {
    /** Copies a field into the form that suits this contender best. This is never timed, and leaves the field alone. */
    Arena load(int[][] field);

    /** False for a contender that is only a yardstick. */
    default boolean reveals() {
        return true;
    }
}

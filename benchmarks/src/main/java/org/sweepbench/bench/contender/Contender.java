package org.sweepbench.bench.contender;

/**
 * Anything that is raced: a strategy, the packed board, the floor, a peer or a user's solution. Implement it to race a fill on
 * a layout of your own, with no copying inside the timing. {@code examples/FlatBytes.java} shows how.
 */
@FunctionalInterface
public interface Contender {
    /** Copies a field into the form that suits this contender best. This is never timed. It must leave the field alone, and many boards may be loaded at once. */
    Arena load(int[][] field);

    /** False for a contender that is only a yardstick. */
    default boolean reveals() {
        return true;
    }
}

package org.sweepbench.bench.harness;

/** What a benchmark times, with the untimed steps before and after each call. */
public interface Work {
    /** Makes unrevealed boards ready for the next run. It allocates nothing. */
    default void restore() {}

    /** The timed call. Returns the cells that it revealed or made, or else the figure that it found. */
    long run();

    /** Throws if the last run gave a wrong count. */
    default void check() {}
}

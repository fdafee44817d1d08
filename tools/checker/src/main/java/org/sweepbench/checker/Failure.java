package org.sweepbench.checker;

import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a solution, and the trial that shows it.
 *
 * @param calledBefore the puzzle that must come first, if the fault is in what the solution keeps from it
 */
record Failure(Fault.Finding finding, Trial trial, @Nullable Puzzle calledBefore) {
    static Failure of(Trial trial) {
        return new Failure(Diagnosis.atFirstSight(trial), trial, null);
    }
}

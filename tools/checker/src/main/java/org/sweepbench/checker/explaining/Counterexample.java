package org.sweepbench.checker.explaining;

import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;

/**
 * What is wrong with a solution, and the checked click that shows it.
 *
 * @param calledBefore the test click that must come first, if the fault is in what the solution keeps from it
 */
public record Counterexample(
        Fault.Finding finding,
        CheckedClick checked,
        @Nullable TestClick calledBefore) {
    public static Counterexample of(CheckedClick checked) {
        return new Counterexample(Diagnosis.atFirstSight(checked), checked, null);
    }
}

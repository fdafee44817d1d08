package org.sweepbench.checker.explaining;

import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.Solution;

/**
 * What is wrong with a solution, and the checked click that shows it.
 *
 * @param calledBefore the test click that must come first, if the fault is in what the solution keeps from it
 */
public record Counterexample(
        Fault.Finding finding,
        CheckedClick checked,
        @Nullable TestClick calledBefore) {
    /** The fault in a sentence, the boards side by side, and a test to paste. */
    public String describe(Solution solution) {
        return Text.oneLine(finding.sentence()) + "\n\n"
                + (finding.fault() == Fault.FORBIDDEN
                        ? "The call was not made.\n"
                        : SideBySide.draw(checked) + "\n" + JunitTest.write(solution, this));
    }

    public static Counterexample of(CheckedClick checked) {
        return new Counterexample(Diagnosis.atFirstSight(checked), checked, null);
    }
}

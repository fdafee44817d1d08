package org.sweepbench.marking.marks;

import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.marking.intake.Submission;

/** A verdict, and what it is about. */
public record Mark(Submission submission, CheckVerdict verdict) {
    public String student() {
        return submission.owner().name();
    }
}

package org.sweepbench.marking.marks;

import org.sweepbench.checker.judging.Verdict;
import org.sweepbench.marking.intake.Submission;

/** A verdict, and what it is about. */
public record Mark(Submission submission, Verdict verdict) {
    public String student() {
        return submission.student();
    }
}

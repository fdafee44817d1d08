package org.sweepbench.marking.marks;

import org.sweepbench.checker.judging.Verdict;

/** A verdict, and whose it is. */
public record Mark(String student, Verdict verdict) {}

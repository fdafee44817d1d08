package org.sweepbench.checker;

/** A verdict, and whose it is. */
public record Mark(String student, Verdict verdict) {}

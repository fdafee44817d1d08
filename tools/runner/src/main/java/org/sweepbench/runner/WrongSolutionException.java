package org.sweepbench.runner;

import org.sweepbench.checker.judging.CheckVerdict;

/** A solution that was to be raced failed its check. */
public final class WrongSolutionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String explanation;

    WrongSolutionException(CheckVerdict verdict) {
        super(verdict.file() + ": is wrong, so it is not raced");
        explanation = verdict.explanation();
    }

    public String explanation() {
        return explanation;
    }
}

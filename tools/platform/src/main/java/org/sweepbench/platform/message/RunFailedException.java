package org.sweepbench.platform.message;

/** The run cannot go on, through no fault of its input. The message is the one line that the user sees. */
public final class RunFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RunFailedException(String message) {
        super(message);
    }
}

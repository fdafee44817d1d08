package org.sweepbench.runner.forks;

/** A fork ended before it had carried out an order. The message is the cause, in words for the user. */
final class ForkEndedException extends Exception {
    private static final long serialVersionUID = 1;

    ForkEndedException(String cause) {
        super(cause);
    }
}

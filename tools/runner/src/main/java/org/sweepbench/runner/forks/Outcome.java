package org.sweepbench.runner.forks;

import org.sweepbench.results.Case;
import org.sweepbench.results.ForkResult;

/** How one case of a round ended. */
public sealed interface Outcome {
    Case of();

    /** It was measured, by its own fork or by the round's control. */
    record Measured(Case of, ForkResult result, boolean control) implements Outcome {}

    /** It threw, ran out of time, or ended its JVM. */
    record Failed(Case of, String cause) implements Outcome {}
}

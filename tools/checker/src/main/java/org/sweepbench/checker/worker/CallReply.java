package org.sweepbench.checker.worker;

import java.time.Duration;
import org.sweepbench.solutions.load.CallResult;

/**
 * What a {@link Worker} answers.
 *
 * @param work the CPU time of all the worker's threads during the call, and the time that the solution spent waiting
 */
public record CallReply(CallResult result, Duration work) {}

package org.sweepbench.runner.forks;

import java.util.List;
import java.util.Map;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkResult;
import org.sweepbench.results.RunLog;

/**
 * How a job's round ended.
 *
 * @param failures the cases that threw, ran out of time, or ended their JVM
 * @param control whether the job was the round's control
 */
public record Outcome(Map<Case, ForkResult> measured, List<RunLog.Failure> failures, boolean control) {}

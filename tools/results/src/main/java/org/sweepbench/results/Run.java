package org.sweepbench.results;

/** The content of {@code run.json}: what JMH's format cannot hold. */
public record Run(RunFacts facts, RunLog log) {}

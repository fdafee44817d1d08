package org.sweepbench.results;

/**
 * One JMH iteration of a fork in a round.
 *
 * @param nanos for one operation, and so are {@code cells} and {@code bytes}
 * @param collections how often a collector stopped the fork during the whole turn
 * @param pauseMillis for how long
 * @param threads how many threads the fork started during the whole turn
 */
public record Turn(
        long operations, double nanos, double cells, double bytes, long collections, long pauseMillis, long threads) {}

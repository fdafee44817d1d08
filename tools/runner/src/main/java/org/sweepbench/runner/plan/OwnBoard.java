package org.sweepbench.runner.plan;

import org.sweepbench.bench.workload.Size;

/**
 * A board from a user's file, which has only one size.
 *
 * @param collection the folder that the user named, or empty for a file that was named by itself
 */
public record OwnBoard(String shape, Size size, String collection) {}

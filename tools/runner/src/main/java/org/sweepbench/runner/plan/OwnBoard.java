package org.sweepbench.runner.plan;

import java.util.List;
import org.sweepbench.bench.workload.Size;

/**
 * A board from a user's file, which is ready for the forks. It has only one size.
 *
 * @param name what the run's facts call it
 * @param collection the folder that the user named, or empty for a file that was named by itself
 * @param identity what tells it from any other board, for {@link org.sweepbench.results.RunFacts#inputs}
 */
public record OwnBoard(String name, String shape, Size size, String collection, List<String> identity) {}

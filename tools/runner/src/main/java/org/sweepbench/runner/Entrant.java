package org.sweepbench.runner;

import java.io.Serializable;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.checker.solution.Solution;

/**
 * A user's solution that has passed its check, and is to be raced.
 *
 * @param label its name in the results
 * @param safeSide a side that it is known to survive
 * @param slow whether larger boards take it too long, so that they are not even tried
 */
record Entrant(String label, Solution solution, int safeSide, boolean slow) implements Serializable {
    /** Its name to JMH, which is safe whatever its file was called. */
    static final String PARAMETER = "solution";

    /** How many cells of boards a slow solution is given. */
    static final int CELLS_IF_SLOW = 1 << 14;

    boolean survives(Size size) {
        return size.cells() <= (long) safeSide * safeSide;
    }
}

package org.sweepbench.runner.plan;

import java.io.Serializable;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;

/**
 * A user's solution that has passed its check, and is to be raced.
 *
 * @param label its name in the results
 * @param safeSide a side that it is known to survive
 * @param slow whether larger boards take it too long, so that they are not even tried
 */
public record Entrant(String label, Solution solution, int safeSide, boolean slow) implements Serializable {

    public boolean hasOwnLayout() {
        return solution.signature() == Signature.CONTENDER;
    }

    public boolean survives(Size size) {
        return size.cells() <= (long) safeSide * safeSide || (!slow && Classic.needsADeepStack(label));
    }
}

package org.sweepbench.cli.run;

import org.sweepbench.bench.workload.Size;

/**
 * A user's solution in a comparison.
 *
 * @param label its name in the results
 * @param parameter its name to JMH, which is safe whatever the file was called
 * @param safeSide a side that it is known to survive
 * @param slow whether larger boards take it too long, so that they are not even tried
 */
public record UserRow(String label, String parameter, int safeSide, boolean slow) {
    boolean survives(Size size) {
        return size.cells() <= (long) safeSide * safeSide;
    }
}

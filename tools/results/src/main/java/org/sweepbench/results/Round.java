package org.sweepbench.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cases that were measured together, in fresh JVMs that took turns. A case's n-th fork in {@code jmh.json} belongs to
 * the n-th round that lists the case.
 *
 * @param started when it began, which also tells it from every other round
 * @param controlNanos the time of a second JVM for the first case, if the round had one
 */
public record Round(
        String started, List<Case> cases, @Nullable Double controlNanos) {
    public Round {

        cases = List.copyOf(cases);
    }

    public Round without(Case failed) {
        return new Round(
                started,
                cases.stream().filter(of -> !of.equals(failed)).toList(),
                cases.indexOf(failed) == 0 ? null : controlNanos);
    }
}

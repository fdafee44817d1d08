package org.sweepbench.results.stats;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;

/**
 * What a contender asks of memory, over the common tasks of a race. Each figure is empty unless all of them have it.
 *
 * @param peak the most bytes that a click needed at once, on any task
 * @param garbage the most bytes that a click allocated, on any task
 * @param gcShare the mean share of its time that went on collecting
 */
public record Footprint(OptionalDouble peak, OptionalDouble garbage, OptionalDouble gcShare) {
    /** A peer's memory is mostly native, and the other two are only yardsticks. */
    public static boolean appliesTo(String contender) {
        return !Contenders.PEERS.contains(contender)
                && !Set.of(Contenders.FLOOR, Contenders.RECURSION_ALONE).contains(contender);
    }

    public static Footprint of(Race race, String contender) {
        Results results = race.results();
        List<Case> cases =
                race.commonTasks().stream().map(task -> task.by(contender)).toList();
        return new Footprint(
                all(
                                cases,
                                of -> results.counts(of)
                                        .map(RunFacts.Counts::peakBytes)
                                        .map(OptionalDouble::of))
                        .max(),
                all(cases, of -> results.measurement(of).map(Measurement::bytes))
                        .max(),
                all(cases, of -> results.measurement(of).map(Measurement::gcShare))
                        .average());
    }

    private static DoubleStream all(List<Case> cases, Function<Case, Optional<OptionalDouble>> figure) {
        double[] known = cases.stream()
                .flatMap(of -> figure.apply(of).stream())
                .flatMapToDouble(OptionalDouble::stream)
                .toArray();
        return known.length == cases.size() ? DoubleStream.of(known) : DoubleStream.empty();
    }
}

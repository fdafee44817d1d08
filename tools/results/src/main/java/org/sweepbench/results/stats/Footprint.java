package org.sweepbench.results.stats;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.sweepbench.bench.contender.ContenderDescriptor;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;

/**
 * What a contender asks of memory, over some tasks. Each figure is empty unless all of them have it.
 *
 * @param peak the most bytes that a click needed at once, on any task
 * @param garbage the most bytes that a click allocated, on any task
 * @param gcShare the mean share of its time that went on collecting
 */
public record Footprint(OptionalDouble peak, OptionalDouble garbage, OptionalDouble gcShare) {
    public static boolean appliesTo(String contender) {
        return ContenderDescriptor.of(contender)
                .map(ContenderDescriptor::hasPeak)
                .orElse(true);
    }

    public static Footprint of(Results results, String contender, List<Task> tasks) {
        List<Case> cases = tasks.stream().map(task -> task.by(contender)).toList();
        return new Footprint(
                all(
                                cases,
                                of -> results.counts(of)
                                        .map(RunLog.Counts::peakBytes)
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

package org.sweepbench.results.stats;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.math3.stat.StatUtils;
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
public record Footprint(Optional<Double> peak, Optional<Double> garbage, Optional<Double> gcShare) {
    public static boolean appliesTo(String contender) {
        return ContenderDescriptor.of(contender)
                .map(ContenderDescriptor::hasPeak)
                .orElse(true);
    }

    public static Footprint of(Results results, String contender, List<Task> tasks) {
        List<Case> cases = tasks.stream().map(task -> task.by(contender)).toList();
        return new Footprint(
                all(cases, of -> results.counts(of).map(RunLog.Counts::peakBytes))
                        .map(StatUtils::max),
                all(cases, of -> results.measurement(of).flatMap(Measurement::bytes))
                        .map(StatUtils::max),
                all(cases, of -> results.measurement(of).flatMap(Measurement::gcShare))
                        .map(StatUtils::mean));
    }

    private static Optional<double[]> all(List<Case> cases, Function<Case, Optional<? extends Number>> figure) {
        double[] known = cases.stream()
                .flatMap(of -> figure.apply(of).stream())
                .mapToDouble(Number::doubleValue)
                .toArray();
        return known.length == cases.size() ? Optional.of(known) : Optional.empty();
    }
}

package org.sweepbench.results.stats;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Round;
import org.sweepbench.results.Task;

/**
 * The ratio of two cases' times. Cases of one round met the same machine, so the ratio is taken in each round, and its
 * interval comes from how those ratios vary. Such a ratio is <em>paired</em>.
 */
public final class Ratios {
    private Ratios() {}

    /** One time over another: paired if it can be, and otherwise by Welch's method. */
    public static Estimate of(Results results, Measurement top, Measurement bottom) {
        return paired(results, top, bottom).orElseGet(() -> Estimate.of(top).over(Estimate.of(bottom)));
    }

    /** The same for their times for each cell. */
    public static Estimate perCell(Results results, Measurement top, Measurement bottom) {
        return of(results, top, bottom)
                .times(bottom.cells().orElse(1.0) / top.cells().orElse(1.0));
    }

    /** Whether every two cases of a task, on any JVMs, have a paired ratio. That is never so for results without rounds. */
    public static boolean areAllPaired(Results results) {
        return results.measurements().stream()
                .allMatch(top -> onTaskOf(results, top)
                        .allMatch(bottom -> paired(results, top, bottom).isPresent()));
    }

    /** From the rounds that both cases were in. If a round was split to fit in memory, by way of a case in both parts. */
    private static Optional<Estimate> paired(Results results, Measurement top, Measurement bottom) {
        Function<Measurement, Optional<Estimate>> through =
                link -> direct(top, link).flatMap(first -> direct(bottom, link).map(first::over));
        return direct(top, bottom)
                .or(() -> onTaskOf(results, top)
                        .map(through)
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    /** The control's time over that of the case that it copies, in all rounds that had a control. It should be 1. */
    public static Optional<Estimate> control(Results results) {
        SortedMap<String, Double> ratios = new TreeMap<>();
        for (Round round : results.rounds()) {
            Optional.ofNullable(round.controlNanos())
                    .flatMap(control -> results.measurement(round.cases().get(0))
                            .map(twin -> twin.byRound().get(round.started()))
                            .map(twin -> control / twin))
                    .ifPresent(ratio -> ratios.put(round.started(), ratio));
        }
        return ofRounds(ratios);
    }

    private static Optional<Estimate> direct(Measurement top, Measurement bottom) {
        SortedMap<String, Double> ratios = new TreeMap<>(top.byRound());
        ratios.keySet().retainAll(bottom.byRound().keySet());
        ratios.replaceAll((round, nanos) -> nanos / bottom.byRound().getOrDefault(round, Double.NaN));
        return ofRounds(ratios);
    }

    private static Optional<Estimate> ofRounds(SortedMap<String, Double> ratios) {
        return ratios.isEmpty() ? Optional.empty() : Optional.of(Estimate.ofRounds(ratios));
    }

    private static Stream<Measurement> onTaskOf(Results results, Measurement one) {
        Task task = one.of().task();
        return results.timings().values().stream()
                .filter(other -> other.of().task().on(task.jvm()).equals(task));
    }
}

package org.sweepbench.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that was measured under the same {@link Conditions}, from one file or several.
 *
 * @param ownConditions those of each task, which differ on another JVM, and for a benchmark that has a mode of its own
 * @param reference the contender that ratios are taken against, wherever it was measured
 * @param races cut down to the cases that there are
 * @param filtered whether the files hold cases that were left out
 */
public record Results(
        Conditions conditions,
        Map<Task, Conditions> ownConditions,
        String reference,
        Map<Case, Measurement> timings,
        Map<Case, RunLog.Failure> failed,
        Map<Case, RunLog.Counts> counted,
        List<Run> runs,
        List<Lineup> races,
        boolean filtered) {
    /** The same, cut down to some of its cases. */
    public Results only(Predicate<Case> wanted) {
        return new Results(
                conditions,
                ownConditions,
                reference,
                keep(wanted, timings),
                keep(wanted, failed),
                keep(wanted, counted),
                runs,
                Lineup.keeping(wanted, races),
                filtered || !cases().stream().allMatch(wanted));
    }

    /** Only the clicks on every opening, each with its set-up's time added. */
    public Results wholeGames() {
        Map<Case, Measurement> games = new LinkedHashMap<>();
        for (Measurement clicks :
                keep(of -> of.is(Benchmark.EVERY_CLICK), timings).values()) {
            measurement(clicks.of().with(Benchmark.SET_UP))
                    .ifPresent(setUp -> games.put(clicks.of(), clicks.plus(setUp)));
        }
        return new Results(conditions, ownConditions, reference, games, Map.of(), Map.of(), runs, races, filtered);
    }

    /** The conditions with the JVM, flags and mode in which a task really ran. */
    public Conditions conditionsOf(Task task) {
        Conditions onItsJvm = conditions.with(task.jvm(), List.of(), conditions.seed(), conditions.harness());
        return ownConditions.getOrDefault(task, task.isOnOwnJvm() ? conditions : onItsJvm);
    }

    public List<Round> rounds() {
        return runs.stream()
                .flatMap(run -> run.log().rounds().stream())
                .distinct()
                .toList();
    }

    /** {@link RunFacts#overflowSide}, if any run tried it. */
    public Optional<Integer> overflowSide() {
        return runs.stream()
                .flatMap(run -> Stream.ofNullable(run.facts().overflowSide()))
                .findFirst();
    }

    /** {@link RunFacts#ladder}, from the first run that has one. */
    public List<String> ladder() {
        return ofFirstRunWithAny(run -> run.facts().ladder());
    }

    public List<RunLog.HotMethod> hotMethods() {
        return ofFirstRunWithAny(run -> run.log().hotMethods());
    }

    /** Whether a contender is one of {@link RunFacts#ownLayouts}. */
    public boolean hasOwnLayout(String contender) {
        return runs.stream().anyMatch(run -> run.facts().ownLayouts().contains(contender));
    }

    public List<Measurement> measurements() {
        return List.copyOf(timings.values());
    }

    public Optional<Measurement> measurement(Case of) {
        return Optional.ofNullable(timings.get(of));
    }

    /** The cases that failed, and were not measured by another file. */
    public List<RunLog.Failure> failures() {
        return List.copyOf(failed.values());
    }

    public boolean failed(Case of) {
        return failed.containsKey(of);
    }

    public Optional<RunLog.Counts> counts(Case of) {
        return Optional.ofNullable(counted.get(of));
    }

    /** Every case that was timed, that failed, or that has only a peak. */
    public List<Case> cases() {
        return Stream.of(timings, failed, counted)
                .flatMap(byCase -> byCase.keySet().stream())
                .distinct()
                .toList();
    }

    /** Whether any case has a single fork, from which noise cannot be told. */
    public boolean isProvisional() {
        return timings.values().stream().anyMatch(timed -> timed.forks().size() < 2);
    }

    private <T> List<T> ofFirstRunWithAny(Function<Run, List<T>> part) {
        return runs.stream()
                .map(part)
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static <V> Map<Case, V> keep(Predicate<Case> wanted, Map<Case, V> all) {
        Map<Case, V> some = new LinkedHashMap<>(all);
        some.keySet().removeIf(wanted.negate());
        return some;
    }
}

package org.sweepbench.results.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Lead.Standing;

/** How the contenders of a race stand on one of its tasks, or on the geometric mean over several. */
public final class Ranking {
    private final Race race;
    private final List<Task> tasks;
    private final String anchor; // the reference, unless it did not finish
    private final Map<List<String>, Optional<Estimate>> speeds = new HashMap<>();
    private final List<String> finishers;
    private final Judge judge;

    /** The same contenders are compared on so many {@code occasions}, of which this is one. */
    Ranking(Race race, List<Task> tasks, int occasions) {
        this.race = race;
        this.tasks = tasks;
        List<String> unsorted = race.contenders().stream()
                .filter(name ->
                        tasks.stream().allMatch(task -> race.at(name, task).isPresent()))
                .toList();
        anchor = unsorted.isEmpty() || unsorted.contains(race.reference()) ? race.reference() : unsorted.get(0);
        finishers = unsorted.stream()
                .sorted(Comparator.comparingDouble(
                        name -> -speed(name, anchor).orElseThrow().value()))
                .toList();
        List<Estimate> pairs = new ArrayList<>();
        for (int i = 0; i < finishers.size(); i++) {
            for (String faster : finishers.subList(0, i)) {
                pairs.add(speed(faster, finishers.get(i)).orElseThrow());
            }
        }
        judge = Judge.among(pairs, finishers.size(), occasions);
    }

    public List<Task> tasks() {
        return tasks;
    }

    /** The contenders that finished every task, fastest first. */
    public List<String> finishers() {
        return finishers;
    }

    /** The fastest of the wanted ones, followed by those that it is not ahead of. */
    public List<String> leaders(Predicate<String> wanted) {
        List<String> rivals = finishers.stream().filter(wanted).toList();
        return rivals.stream()
                .filter(name -> !is(rivals.get(0), Standing.AHEAD, name))
                .toList();
    }

    /** A contender against another, if both finished. */
    public Optional<Lead> lead(String contender, String other) {
        return speed(contender, other).map(judge::judge);
    }

    public boolean is(String contender, Standing standing, String other) {
        return lead(contender, other).filter(lead -> lead.is(standing)).isPresent();
    }

    /** How many times as fast as another a contender is. */
    public Optional<Estimate> speed(String contender, String other) {
        Function<Task, Optional<Estimate>> onTask = task -> race.at(contender, task)
                .flatMap(ours -> race.at(other, task).map(theirs -> Ratios.of(race.results(), theirs, ours)));
        return speeds.computeIfAbsent(List.of(contender, other), pair -> mean(onTask));
    }

    /**
     * The reference's time, divided by the contender's speed against it. Contenders' own times may come from different rounds,
     * in which the machine was faster or slower, and could then stand in another order than their speeds.
     */
    public Optional<Double> time(String contender) {
        return mean(task -> race.at(anchor, task).map(measured -> Estimate.of(measured.nanos())))
                .flatMap(time -> speed(contender, anchor).map(speed -> time.value() / speed.value()));
    }

    private Optional<Estimate> mean(Function<Task, Optional<Estimate>> figure) {
        List<Estimate> parts =
                tasks.stream().flatMap(task -> figure.apply(task).stream()).toList();
        return parts.isEmpty() || parts.size() < tasks.size()
                ? Optional.empty()
                : Optional.of(Estimate.geometricMean(parts));
    }
}

package org.sweepbench.runner;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkFigures;
import org.sweepbench.results.ForkResult;
import org.sweepbench.results.Round;
import org.sweepbench.results.RunLog;
import org.sweepbench.runner.forks.Outcome;
import org.sweepbench.runner.plan.Group;

/** What a comparison has measured so far. */
final class Ledger {
    private final Map<Case, List<ForkFigures>> timings = new LinkedHashMap<>();
    private final List<Round> rounds = new ArrayList<>();
    private final Map<Case, RunLog.Failure> failures = new LinkedHashMap<>();
    private final Map<Case, RunLog.Counts> counts = new LinkedHashMap<>();
    private final List<RunLog.HotMethod> hotMethods = new ArrayList<>();

    /**
     * Goes on from an interrupted run. Forks of a round that its log lacks are dropped. The cases that failed are tried again,
     * since the cause may have been the machine's.
     */
    void resume(RunLog earlier, Map<Case, List<ForkFigures>> forks) {
        earlier.counts().forEach(this::add);
        rounds.addAll(earlier.rounds());
        forks.forEach((of, own) -> own.stream()
                .limit(rounds.stream()
                        .filter(round -> round.cases().contains(of))
                        .count())
                .forEach(fork -> add(of, fork)));
    }

    Map<Case, List<ForkFigures>> timings() {
        return Collections.unmodifiableMap(timings);
    }

    RunLog log(boolean complete, Duration soFar) {
        return new RunLog(
                complete,
                soFar.toSeconds(),
                List.copyOf(failures.values()),
                List.copyOf(counts.values()),
                rounds,
                hotMethods);
    }

    List<Case> measuredCases() {
        return List.copyOf(timings.keySet());
    }

    boolean isEmpty() {
        return timings.isEmpty() && failures.isEmpty();
    }

    boolean hasCounts(Case of) {
        return counts.containsKey(of);
    }

    /** The most that an operation of any of these cases allocated. */
    double mostGarbage(List<Case> cases) {
        return cases.stream()
                .flatMap(of -> timings.getOrDefault(of, List.of()).stream())
                .mapToDouble(ForkFigures::bytes)
                .max()
                .orElse(0);
    }

    /**
     * The cases for a group's n-th round: those of the contenders that have had fewer, and of the one that they are paired with. A case
     * that has failed in this run has no more rounds.
     */
    List<Case> due(Group group, int n) {
        List<Case> live =
                group.cases().stream().filter(of -> !failures.containsKey(of)).toList();
        Set<Object> behind = live.stream()
                .filter(of -> roundsTogether(group, live.get(0), of) < n)
                .map(Case::fork)
                .collect(Collectors.toSet());
        return live.stream()
                .filter(of -> behind.contains(of.fork())
                        || (!behind.isEmpty() && of.fork().equals(live.get(0).fork())))
                .toList();
    }

    void add(RunLog.Counts more) {
        counts.put(more.of(), more);
    }

    void add(RunLog.HotMethod hot) {
        hotMethods.add(hot);
    }

    /** Adds a round of these cases. Its control, if it had one, copied the first. */
    void add(Instant started, List<Case> cases, List<Outcome> outcomes) {
        Double control = null;
        for (Outcome outcome : outcomes) {
            for (Map.Entry<Case, ForkResult> measured : outcome.measured().entrySet()) {
                if (outcome.control()) {
                    control = measured.getValue().nanos();
                } else {
                    add(measured.getKey(), measured.getValue().figures());
                }
            }
        }
        rounds.add(new Round(started.toString(), cases, control));
        outcomes.forEach(outcome -> outcome.failures().forEach(this::fail));
    }

    /** A case that fails once is not to be trusted, so its earlier forks go too. */
    void fail(RunLog.Failure failure) {
        Case of = failure.of();
        failures.put(of, failure);
        timings.remove(of);
        counts.remove(of);
        rounds.replaceAll(round -> round.without(of));
        rounds.removeIf(round -> round.cases().isEmpty());
    }

    private void add(Case of, ForkFigures fork) {
        timings.computeIfAbsent(of, unused -> new ArrayList<>()).add(fork);
    }

    /** The first case of a split group is in its other parts too, whose rounds do not count. */
    private long roundsTogether(Group group, Case first, Case other) {
        return rounds.stream()
                .map(Round::cases)
                .filter(cases -> cases.contains(first)
                        && cases.contains(other)
                        && group.cases().containsAll(cases))
                .count();
    }
}

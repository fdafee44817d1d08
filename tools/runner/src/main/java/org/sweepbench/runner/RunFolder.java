package org.sweepbench.runner;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.sweepbench.boards.files.OutputFiles;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.JmhFile;
import org.sweepbench.results.JmhForks;
import org.sweepbench.results.Json;
import org.sweepbench.results.Round;
import org.sweepbench.results.RunFacts;

/** What a comparison has measured so far. After each round, its folder holds all of it. */
final class RunFolder {
    private final Path folder;
    private final RunFacts facts;
    private final Map<Case, ObjectNode> measured = new LinkedHashMap<>();
    private final List<Round> rounds = new ArrayList<>();
    private final List<RunFacts.Failure> failures = new ArrayList<>();
    private final List<RunFacts.Counts> counts = new ArrayList<>();
    private final Set<Case> finishedWithoutRounds = new HashSet<>();

    /**
     * Takes up an interrupted {@code --full} run in the folder, if there is one. A different run refuses to overwrite it,
     * since it may hold an hour's work.
     */
    RunFolder(Path folder, RunFacts facts, List<Case> planned) {
        this.folder = folder;
        this.facts = facts;
        OutputFiles.checkFolder(folder);
        RunFacts.in(folder)
                .filter(earlier -> !earlier.complete() && isFull(earlier))
                .ifPresent(earlier -> resume(earlier, planned));
    }

    int measuredCases() {
        return measured.size();
    }

    boolean isEmpty() {
        return measured.isEmpty() && failures.isEmpty();
    }

    /**
     * The cases for a group's n-th round: those that have had fewer, and the contender that they are paired with. A case
     * that has failed in this run has no more rounds.
     */
    List<Case> due(Group group, int n) {
        List<Case> live = group.cases().stream()
                .filter(of -> !finishedWithoutRounds.contains(of)
                        && failures.stream().noneMatch(failure -> failure.of().equals(of)))
                .toList();
        List<Case> behind = live.stream()
                .filter(of -> roundsTogether(group, live.get(0), of) < n)
                .toList();
        return behind.isEmpty()
                ? behind
                : live.stream()
                        .filter(of -> behind.contains(of)
                                || of.contender().equals(live.get(0).contender()))
                        .toList();
    }

    boolean hasCounts(Case of) {
        return counts.stream().anyMatch(known -> known.of().equals(of));
    }

    void add(RunFacts.Counts more) {
        counts.add(more);
    }

    void add(Instant started, List<RoundRunner.Outcome> outcomes) {
        Double control = outcomes.stream()
                .filter(one -> one.job().control() && one.element() != null)
                .map(RoundRunner.Outcome::nanos)
                .findAny()
                .orElse(null);
        List<RoundRunner.Outcome> ofCases =
                outcomes.stream().filter(one -> !one.job().control()).toList();
        rounds.add(new Round(
                started.toString(), ofCases.stream().map(one -> one.job().of()).toList(), control));
        for (RoundRunner.Outcome outcome : ofCases) {
            ObjectNode element = outcome.element();
            if (element == null) {
                fail(outcome.job().of(), outcome.cause());
            } else {
                measured.merge(outcome.job().of(), element, JmhForks::append);
            }
        }
    }

    /** A case that fails once is not to be trusted, so its earlier forks go too. */
    void fail(Case of, String cause) {
        failures.removeIf(earlier -> earlier.of().equals(of));
        failures.add(new RunFacts.Failure(of, cause));
        measured.remove(of);
        counts.removeIf(known -> known.of().equals(of));
        rounds.replaceAll(round -> round.without(of));
        rounds.removeIf(round -> round.cases().isEmpty());
    }

    /** {@code run.json} comes last, so every round that it lists is whole. */
    void save(boolean complete) {
        OutputFiles.write(folder.resolve(JmhFile.FILE_NAME), Json.pretty(measured.values()));
        OutputFiles.write(
                folder.resolve(RunFacts.FILE_NAME), Json.pretty(facts.with(complete, failures, counts, rounds)));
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

    /** The cases that failed are tried again, since the cause may have been the machine's. */
    private void resume(RunFacts earlier, List<Case> planned) {
        JmhFile.readJson(folder.resolve(JmhFile.FILE_NAME))
                .forEach(element -> measured.put(JmhFile.caseOf(element), (ObjectNode) element));
        // Version 1 hashed its plan in another way, and finished each case before it began the next.
        boolean hadRounds = earlier.version() > 1;
        boolean samePlan = hadRounds
                ? earlier.settings().equals(facts.settings())
                : isFull(facts) && planned.containsAll(measured.keySet());
        if (!samePlan || !circumstances(earlier).equals(circumstances(facts))) {
            throw new BadInputException(
                    folder + ": holds an interrupted run of '" + earlier.command() + "' at commit " + earlier.commit()
                            + "; repeat that here to finish it, or choose another --out, or delete its run.json");
        }
        counts.addAll(earlier.counts());
        rounds.addAll(earlier.rounds());

        for (Case of : List.copyOf(measured.keySet())) {
            int whole = (int)
                    rounds.stream().filter(round -> round.cases().contains(of)).count();
            if (whole > 0) {
                JmhForks.keep(Objects.requireNonNull(measured.get(of)), whole);
            } else if (hadRounds) {
                measured.remove(of);
            } else {
                finishedWithoutRounds.add(of);
            }
        }
    }

    private static List<Object> circumstances(RunFacts run) {
        return List.of(run.commit(), run.machine(), run.jvm(), run.jvmArgs(), run.seed(), String.valueOf(run.inputs()));
    }

    private static boolean isFull(RunFacts run) {
        return run.settings().startsWith(Plan.Scope.FULL.name());
    }
}

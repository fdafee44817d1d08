package org.sweepbench.runner;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkResult;
import org.sweepbench.results.JmhElement;
import org.sweepbench.results.JmhFile;
import org.sweepbench.results.JmhForks;
import org.sweepbench.results.Json;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.Round;
import org.sweepbench.results.RunFacts;
import org.sweepbench.runner.forks.Effort;
import org.sweepbench.runner.forks.Outcome;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.plan.Group;
import org.sweepbench.runner.plan.Plan;

/** What a comparison has measured so far. After each round, its folder holds all of it. */
final class RunFolder {
    private final Path folder;
    private final Map<String, Jvm> jvms;
    private final Map<Case, ObjectNode> measured = new LinkedHashMap<>();
    private final List<Round> rounds = new ArrayList<>();
    private final List<RunFacts.Failure> failures = new ArrayList<>();
    private final List<RunFacts.Counts> counts = new ArrayList<>();
    private final List<RunFacts.HotMethod> hotMethods = new ArrayList<>();
    private RunFacts facts;
    private Instant started;
    private boolean saved;
    private IORunnable makeRoom = IORunnable.noop();

    RunFolder(Path folder, RunFacts facts, Map<String, Jvm> jvms, Instant started) {
        this.folder = folder;
        this.started = started;
        this.facts = facts;
        this.jvms = jvms;
    }

    /**
     * Decides what becomes of what the folder holds. An interrupted {@code --full} run is resumed, and any other run is
     * moved aside with its report, though not until there is something to save. A file in the way that is no part of a run
     * is refused. With {@code replace}, all of those are written over.
     */
    void claim(List<Case> planned, boolean replace, List<Path> report, Consumer<String> say) {
        OutputFiles.checkFolder(folder);
        Optional<EarlierRun> found = EarlierRun.in(folder);
        if (replace) {
            found.ifPresent(earlier -> makeRoom = earlier::delete);
            return;
        }
        if (found.filter(earlier -> !earlier.facts().complete() && isFull(earlier.facts()))
                .isPresent()) {
            resume(found.orElseThrow().facts());
            return;
        }
        List<Path> own = found.map(EarlierRun::files).orElse(List.of());
        OutputFiles.checkOurs(
                EarlierRun.filesOf(folder, facts.profilers().isEmpty() ? Stream.of() : planned.stream()), own);
        found.ifPresent(
                earlier -> makeRoom = () -> say.accept("moved the earlier run to " + earlier.moveAside(report)));
    }

    /** When the run would have started, had it never been interrupted. */
    Instant started() {
        return started;
    }

    List<Case> measuredCases() {
        return List.copyOf(measured.keySet());
    }

    /** Whether the folder's files are this run's, and have something to report. */
    boolean hasResults() {
        return saved && !(measured.isEmpty() && failures.isEmpty());
    }

    /**
     * The cases for a group's n-th round: those of the contenders that have had fewer, and of the one that they are paired with. A case
     * that has failed in this run has no more rounds.
     */
    List<Case> due(Group group, int n) {
        List<Case> live = group.cases().stream()
                .filter(of ->
                        failures.stream().noneMatch(failure -> failure.of().equals(of)))
                .toList();
        Set<Object> behind = live.stream()
                .filter(of -> roundsTogether(group, live.get(0), of) < n)
                .map(Case::fork)
                .collect(Collectors.toSet());
        return live.stream()
                .filter(of -> behind.contains(of.fork())
                        || (!behind.isEmpty() && of.fork().equals(live.get(0).fork())))
                .toList();
    }

    boolean hasCounts(Case of) {
        return counts.stream().anyMatch(known -> known.of().equals(of));
    }

    void add(RunFacts.Counts more) {
        counts.add(more);
    }

    void add(RunFacts.HotMethod hot) {
        hotMethods.add(hot);
    }

    /** Adds a round of these cases. Its control, if it had one, copied the first. */
    void add(Instant roundStarted, List<Case> cases, List<Outcome> outcomes) {
        Double control = null;
        Map<Case, ForkResult> results = new HashMap<>();
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Measured one && one.control()) {
                control = one.result().nanos();
            } else if (outcome instanceof Outcome.Measured one) {
                results.put(one.of(), one.result());
            }
        }
        rounds.add(new Round(roundStarted.toString(), cases, control));
        for (Case of : cases) {
            ForkResult result = results.get(of);
            if (result != null) {
                Jvm jvm = Objects.requireNonNull(jvms.get(of.task().jvm()));
                measured.merge(
                        of,
                        JmhElement.of(of, result, facts, jvm.facts().vm(), jvm.recordedFlags(), Effort.TURN_MILLIS),
                        JmhForks::append);
            }
        }
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Failed failed) {
                fail(failed.of(), failed.cause());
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
    void save(boolean complete) throws IOException {
        if (!saved) {
            makeRoom.run();
        }
        saved = true;
        OutputFiles.write(folder.resolve(JmhFile.FILE_NAME), Json.pretty(measured.values()));
        OutputFiles.write(
                folder.resolve(RunFacts.FILE_NAME),
                Json.pretty(facts.with(
                        complete,
                        Duration.between(started, Instant.now()).toSeconds(),
                        failures,
                        counts,
                        rounds,
                        hotMethods)));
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
    private void resume(RunFacts earlier) {
        BadInputException.require(
                circumstances(earlier).equals(circumstances(facts)),
                folder + ": holds an interrupted run of '" + Privacy.shownCommand(earlier.command()) + "' at commit "
                        + earlier.commit()
                        + "; repeat that with the same build to finish it, or choose another --out, or give --replace");
        facts = earlier;
        started = started.minusSeconds(earlier.seconds());
        saved = true;
        counts.addAll(earlier.counts());
        rounds.addAll(earlier.rounds());
        for (JsonNode element : JmhFile.readJson(folder.resolve(JmhFile.FILE_NAME))) {
            Case of = JmhFile.caseOf(element);
            long whole =
                    rounds.stream().filter(round -> round.cases().contains(of)).count();
            if (whole > 0) {
                JmhForks.keep((ObjectNode) element, (int) whole);
                measured.put(of, (ObjectNode) element);
            }
        }
    }

    private static List<Object> circumstances(RunFacts run) {
        return List.of(
                run.settings(),
                run.build(),
                run.machine(),
                run.jvm(),
                run.jvmArgs(),
                run.seed(),
                String.valueOf(run.inputs()));
    }

    private static boolean isFull(RunFacts run) {
        return run.settings().startsWith(Plan.Scope.FULL.name());
    }
}

package org.sweepbench.runner;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.UserBoard;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.checker.child.TempFolder;
import org.sweepbench.results.Case;

/** Works through a plan: the first round of every group, then the second, and so on. */
public final class Comparison {
    private final Plan plan;
    private final List<Case> planned;
    private Jvm jvm;
    private final RunFolder folder;
    private final WorkCounter counter;
    private final Progress progress;
    private final List<Group> groups;
    private final Allowance allowance;
    private final Instant finishBy;
    private final Map<Group, Duration> lastTook = new HashMap<>();

    private Comparison(Request request, Plan plan, Jvm jvm, Instant started, Progress progress) throws IOException {
        this.plan = plan;
        planned = plan.cases();
        BadInputException.require(!planned.isEmpty(), "--full has no case with those contenders and shapes");
        this.jvm = jvm;
        this.progress = progress;
        folder = new RunFolder(request.out(), request.facts(plan, jvm), planned);
        counter = new WorkCounter(request.effort(plan), plan.solutions(), request.field());
        groups = Group.of(
                planned,
                Objects.requireNonNullElse(request.reference(), Contenders.REFERENCE),
                ThisMachine.memory() / 2,
                jvm.facts().heapBytes());
        allowance = Allowance.of(plan.scope(), request.forks());
        finishBy = started.plus(allowance.time());
    }

    /** Measures, and then calls {@code report}: also after Ctrl-C, before the JVM ends. Returns whether anything was measured. */
    @SuppressWarnings("try")
    public static boolean run(Request request, Progress progress, Runnable report) throws IOException {
        Instant started = Instant.now();
        Profilers profilers = new Profilers(request.profilers(), request.out().resolve("profiles"));
        try (TempFolder scratch = new TempFolder();
                MachineLock lock = new MachineLock()) {
            Jvm jvm = Jvm.of(
                    ChildJvm.ownJava(),
                    request.jvmArgs(),
                    request.needsPeers() ? List.of(PeersJar.find()) : List.of(),
                    scratch.path());
            int[][] board = request.field();
            if (board != null) {
                UserBoard.save(board, scratch.path());
            }
            Plan plan = request.plan(Entrants.admit(request.solutionFiles(), scratch.path(), progress));

            Comparison comparison = new Comparison(request, plan, jvm, started, progress);
            try (Interruption interruption = new Interruption()) {
                comparison.measure(new RoundRunner(request.effort(plan), profilers, scratch.path(), interruption));
                if (!comparison.folder.isEmpty()) {
                    report.run();
                }
            }
            return comparison.folder.measuredCases() > 0;
        }
    }

    private void measure(RoundRunner runner) throws IOException {
        if (folder.measuredCases() > 0) {
            progress.say("resuming after " + Text.count(folder.measuredCases(), "measured case"));
        }
        leaveOutTheHopeless();
        Interruption interruption = runner.interruption();
        jvm = runner.withClassArchive(jvm, planned.size() * (long) allowance.mostRounds());
        for (int n = 1; n <= allowance.mostRounds(); n++) {
            for (int i = 0; i < groups.size() && !interruption.happened(); i++) {
                Group group = groups.get(i);
                List<Case> cases = folder.due(group, n);
                if (!cases.isEmpty() && hasTimeFor(group, n)) {
                    showProgress(n, i, cases);
                    measureRound(runner, group, cases, n);
                }
            }
        }
        if (!interruption.happened()) {
            folder.save(true);
        }
        progress.say((interruption.happened() ? "interrupted; kept the whole rounds of " : "measured ")
                + folder.measuredCases() + " of " + Text.count(planned.size(), "case"));
    }

    private void measureRound(RoundRunner runner, Group group, List<Case> cases, int n) throws IOException {
        Instant started = Instant.now();
        List<Job> jobs = new ArrayList<>(
                cases.stream().map(of -> Job.of(of, jvm, plan.solutions())).toList());
        if (group.controlled()) {
            jobs.add(jobs.get(0).asControl());
        }
        runner.saveBoards(cases.get(0).task());
        List<RoundRunner.Outcome> outcomes = runner.run(jobs, n);
        if (outcomes.isEmpty()) {
            return;
        }
        lastTook.put(group, Duration.between(started, Instant.now()));
        folder.add(started, outcomes);
        for (RoundRunner.Outcome outcome : outcomes.subList(0, cases.size())) {
            Case of = outcome.job().of();
            if (outcome.element() == null) {
                progress.say(of + " failed: " + outcome.cause());
            } else if (!folder.hasCounts(of)) {
                counter.count(of).ifPresent(folder::add);
            }
        }
        folder.save(false);
    }

    /** A solution whose check ran out of time would only run out of it again on a larger board. */
    private void leaveOutTheHopeless() {
        for (Entrant entrant : plan.solutions()) {
            String cause = "not tried: its check ran out of time past " + entrant.safeSide() + "x" + entrant.safeSide();
            planned.stream()
                    .filter(of ->
                            entrant.slow() && of.contender().equals(entrant.label()) && !entrant.survives(of.size()))
                    .forEach(of -> {
                        folder.fail(of, cause);
                        progress.say(of + " failed: " + cause);
                    });
        }
    }

    private boolean hasTimeFor(Group group, int n) {
        return n <= allowance.leastRounds()
                || Instant.now()
                        .plus(lastTook.getOrDefault(group, Duration.ZERO))
                        .isBefore(finishBy);
    }

    private void showProgress(int n, int index, List<Case> cases) {
        // A group that has not run yet is guessed to take as long for each fork as those that have.
        double perFork = lastTook.entrySet().stream()
                .mapToDouble(took ->
                        took.getValue().toMillis() / 1e3 / took.getKey().cases().size())
                .average()
                .orElse(2);
        double[] seconds = groups.stream()
                .mapToDouble(group -> lastTook.containsKey(group)
                        ? lastTook.get(group).toMillis() / 1e3
                        : perFork * group.cases().size())
                .toArray();
        IntToDoubleFunction untilRound =
                last -> (last - n) * Arrays.stream(seconds).sum()
                        + Arrays.stream(seconds, index, seconds.length).sum();
        double secondsLeft = Duration.between(Instant.now(), finishBy).toMillis() / 1e3;
        double left = Math.min(
                untilRound.applyAsDouble(allowance.mostRounds()),
                Math.max(untilRound.applyAsDouble(allowance.leastRounds()), secondsLeft));
        progress.show(
                left,
                "round " + n + ", " + Text.count(cases.size(), "case") + " on "
                        + cases.get(0).task());
    }
}

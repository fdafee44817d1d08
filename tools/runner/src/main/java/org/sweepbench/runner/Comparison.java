package org.sweepbench.runner;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.RunLog;
import org.sweepbench.runner.forks.Effort;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.Outcome;
import org.sweepbench.runner.forks.Profilers;
import org.sweepbench.runner.forks.RoundRunner;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.ThisMachine;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.plan.Group;
import org.sweepbench.runner.plan.Memory;
import org.sweepbench.runner.plan.Plan;
import org.sweepbench.runner.plan.Schedule;
import org.sweepbench.runner.probes.HotMethods;

/** Works through a plan: the first round of every group, then the second, and so on. */
public final class Comparison {
    private final Plan plan;
    private final Map<String, Jvm> jvms;
    private final RunFolder folder;
    private final Ledger ledger;
    private final Effort effort;
    private final WorkCounter counter;
    private final Progress progress;
    private final Reporter reporter;
    private final Memory memory;
    private final List<Group> groups;
    private final Schedule schedule;

    private Comparison(Request request, Preparation prepared, Instant started, Progress progress, Reporter reporter) {
        plan = prepared.plan();
        jvms = prepared.jvms();
        BadInputException.require(!plan.cases().isEmpty(), "this run has no case with those contenders and shapes");
        this.progress = progress;
        this.reporter = reporter;
        folder = new RunFolder(
                request.out(),
                prepared.facts(),
                jvms.keySet().stream()
                        .collect(Collectors.toMap(
                                name -> name, name -> jvmNamed(name).describe())),
                started);
        ledger = folder.ledger();
        folder.claim(plan.cases(), request.replace(), reporter.files(), progress::say);
        effort = new Effort(request.timeoutSeconds() == null ? null : Duration.ofSeconds(request.timeoutSeconds()));
        counter = new WorkCounter(effort);
        memory = new Memory(
                ThisMachine.memory() / 2,
                jvms.values().stream()
                        .mapToLong(jvm -> jvm.facts().heapBytes())
                        .max()
                        .orElseThrow(),
                jvms.values().stream()
                        .mapToLong(jvm -> jvm.facts().mostHeapBytes())
                        .min()
                        .orElseThrow());
        groups = Group.of(plan.heats(), plan.referenceOrBfs(), memory);
        schedule = new Schedule(plan.scope(), request.forks(), groups, folder.started());
    }

    /** Measures, and then reports: also after Ctrl-C, before the JVM ends. Returns whether anything was measured. */
    public static boolean run(Request request, Progress progress, Reporter reporter) throws IOException {
        Instant started = Instant.now();
        Profilers profilers = new Profilers(request.profilers(), request.out());
        try (Venue venue = new Venue(request.seed())) {
            Comparison comparison =
                    new Comparison(request, Preparation.of(request, venue, progress), started, progress, reporter);
            try (Interruption interruption = new Interruption()) {
                RoundRunner runner = new RoundRunner(venue.boards(), comparison.effort, interruption);
                comparison.measure(runner);
                comparison.profile(profilers, runner);
                if (comparison.folder.hasResults()) {
                    reporter.publish();
                }
            }
            return !comparison.ledger.measuredCases().isEmpty();
        }
    }

    private void measure(RoundRunner runner) throws IOException {
        if (!ledger.measuredCases().isEmpty()) {
            progress.say("resuming after " + Text.count(ledger.measuredCases().size(), "measured case"));
        }
        leaveOutTheHopeless();
        Interruption interruption = runner.interruption();
        for (int n = 1; n <= schedule.mostRounds(); n++) {
            for (int i = 0; i < groups.size() && !interruption.happened(); i++) {
                List<Case> cases = ledger.due(groups.get(i), n);
                if (!cases.isEmpty() && schedule.hasTimeFor(i, n)) {
                    progress.show(schedule.secondsLeft(i, n), "round " + n + ", " + Text.count(cases.size(), "case"));
                    measureRound(runner, i, cases, n);
                }
            }
        }
        if (!interruption.happened()) {
            folder.save(true);
        }
        progress.say((interruption.happened() ? "interrupted; kept the whole rounds of " : "measured ")
                + ledger.measuredCases().size() + " of "
                + Text.count(plan.cases().size(), "case"));
    }

    private void measureRound(RoundRunner runner, int group, List<Case> cases, int n) throws IOException {
        Instant started = Instant.now();
        List<Outcome> outcomes = runner.run(jobsOf(groups.get(group), cases), n);
        if (outcomes.isEmpty()) {
            return;
        }
        schedule.finished(group, started);
        ledger.add(started, cases, outcomes);
        folder.save(false);
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Failed failed) {
                progress.say(failed.of() + " failed: " + failed.cause());
            }
        }

        if (n == 1
                && group == 0
                && schedule.mostRounds() > 1
                && !ledger.measuredCases().isEmpty()) {
            progress.clear();
            reporter.preview();
        }
        countWork(runner);
    }

    /** A case is counted once, after its first round. Tracing a solution is slow, so the round has been saved already. */
    private void countWork(RoundRunner runner) throws IOException {
        List<Case> due = ledger.measuredCases().stream()
                .filter(of -> WorkCounter.applies(of) && !ledger.hasCounts(of))
                .toList();
        for (List<Case> own : Group.byFork(due)) {
            runner.interruption()
                    .unlessItComes(() -> counter.count(jobOf(own), ledger.mostGarbage(own), runner.boards()))
                    .ifPresent(counts -> counts.forEach(ledger::add));
            folder.save(false);
        }
    }

    private void profile(Profilers profilers, RoundRunner runner) throws IOException {
        if (profilers.specs().isEmpty()) {
            return;
        }
        for (Case of : ledger.measuredCases()) {
            if (!runner.interruption().happened()) {
                progress.say("profiling " + of);
                profilers.profile(
                        jobOf(List.of(of)), runner.boards(), runner.effort().deadline(of.task()));
            }
        }
        List<Case> main = plan.heats().get(0).stream()
                .filter(of -> ledger.measuredCases().contains(of)
                        && of.task().isOnOwnJvm()
                        && !of.task().is(Benchmark.SET_UP))
                .toList();
        for (List<Case> own : Group.byFork(main)) {
            runner.interruption()
                    .unlessItComes(() -> hotMethodsOf(jobOf(own), runner.boards()))
                    .ifPresent(hot -> hot.forEach(ledger::add));
            folder.save(true);
        }
    }

    private List<RunLog.HotMethod> hotMethodsOf(Job job, RunBoards boards) throws IOException {
        try {
            return HotMethods.of(job, boards, effort.deadline(job.tasks()).plusMinutes(1));
        } catch (ChildCall.NoAnswerException e) {
            progress.warn("the hottest methods of " + job.contender() + " were not found: " + e.getMessage());
            return List.of();
        }
    }

    private List<Job> jobsOf(Group group, List<Case> due) {
        List<Job> jobs = new ArrayList<>();
        long heap = memory.heapOfEach(group.cases(), group.forks());
        for (List<Case> own : Group.byFork(due)) {
            // What a user's solution needs is not known, so its heap has the usual limit.
            Job job = jobOf(own);
            jobs.add(job.entrant() == null ? job.withHeapOfAtMost(heap) : job);
        }
        if (group.controlled()) {
            jobs.add(jobs.get(0).asControl());
        }
        return jobs;
    }

    private Job jobOf(List<Case> ofOneFork) {
        Case first = ofOneFork.get(0);
        return Job.of(
                first.contender(),
                ofOneFork.stream().map(Case::task).toList(),
                jvmNamed(first.task().jvm()),
                plan.solutions());
    }

    private Jvm jvmNamed(String name) {
        return Objects.requireNonNull(jvms.get(name));
    }

    /** A solution whose check ran out of time would only run out of it again on a larger board. */
    private void leaveOutTheHopeless() {
        for (Entrant entrant : plan.solutions()) {
            String cause = "not tried: its check ran out of time past " + entrant.safeSide() + "x" + entrant.safeSide();
            plan.cases().stream()
                    .filter(of ->
                            entrant.slow() && of.contender().equals(entrant.label()) && !entrant.survives(of.size()))
                    .forEach(of -> {
                        ledger.fail(of, cause);
                        progress.say(of + " failed: " + cause);
                    });
        }
    }
}

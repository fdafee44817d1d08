package org.sweepbench.runner;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.RunLog;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.Outcome;
import org.sweepbench.runner.forks.Profilers;
import org.sweepbench.runner.forks.RoundRunner;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.MachineLock;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.plan.Group;
import org.sweepbench.runner.plan.Schedule;
import org.sweepbench.runner.probes.HotMethods;

/** Works through a plan: the first round of every group, then the second, and so on. */
public final class Comparison {
    private final Preparation prepared;
    private final Progress progress;
    private final Reporter reporter;
    private final Interruption interruption;
    private final RunFolder folder;
    private final Ledger ledger;
    private final List<Group> groups;
    private final Schedule schedule;

    private Comparison(
            Preparation prepared, Instant started, Progress progress, Reporter reporter, Interruption interruption)
            throws IOException {
        this.prepared = prepared;
        this.progress = progress;
        this.reporter = reporter;
        this.interruption = interruption;
        Request request = prepared.request();
        folder = new RunFolder(request.out(), prepared.facts(), prepared.vms(), started);
        folder.claim(prepared.plan().cases(), request.replace(), reporter.files(), progress::say);
        ledger = folder.ledger();
        groups = Group.of(prepared.plan().heats(), request.choices().referenceOrBfs(), prepared.memory());
        schedule = new Schedule(request.choices().scope(), request.forks(), groups, folder.started());
    }

    /** Measures, and then reports: also after Ctrl-C, before the JVM ends. Returns whether anything was measured. */
    @SuppressWarnings("try") // the lock is only held
    public static boolean run(Request request, Progress progress, Reporter reporter) throws IOException {
        Instant started = Instant.now();
        try (TempFolder scratch = new TempFolder();
                MachineLock lock = new MachineLock()) {
            Preparation prepared = Preparation.of(request, scratch.path(), progress);
            try (Interruption interruption = new Interruption()) {
                return new Comparison(prepared, started, progress, reporter, interruption).run();
            }
        }
    }

    private boolean run() throws IOException {
        measure();
        if (!prepared.request().profilers().specs().isEmpty()) {
            profile(prepared.request().profilers());
        }
        if (folder.hasResults()) {
            reporter.publish();
        }
        return !ledger.measuredCases().isEmpty();
    }

    private void measure() throws IOException {
        if (!ledger.measuredCases().isEmpty()) {
            progress.say("resuming after " + Text.count(ledger.measuredCases().size(), "measured case"));
        }
        leaveOutTheHopeless();
        for (int n = 1; n <= schedule.mostRounds(); n++) {
            for (int i = 0; i < groups.size() && !interruption.happened(); i++) {
                List<Case> cases = ledger.due(groups.get(i), n);
                if (!cases.isEmpty() && schedule.hasTimeFor(i, n)) {
                    progress.show(schedule.secondsLeft(i, n), "round " + n + ", " + Text.count(cases.size(), "case"));
                    measureRound(i, cases, n);
                }
            }
        }
        if (!interruption.happened()) {
            folder.save(true);
        }
        progress.say((interruption.happened() ? "interrupted; kept the whole rounds of " : "measured ")
                + ledger.measuredCases().size() + " of "
                + Text.count(prepared.plan().cases().size(), "case"));
    }

    private void measureRound(int group, List<Case> cases, int n) throws IOException {
        Instant started = Instant.now();
        List<Outcome> outcomes = new RoundRunner(interruption).run(jobsOf(groups.get(group), cases), n);
        if (outcomes.isEmpty()) {
            return;
        }
        schedule.finished(group, started);
        ledger.add(started, cases, outcomes);
        folder.save(false);
        outcomes.forEach(outcome -> outcome.failures().forEach(this::announce));
        if (n == 1
                && group == 0
                && schedule.mostRounds() > 1
                && !ledger.measuredCases().isEmpty()) {
            progress.clear();
            reporter.preview();
        }
        countWork();
    }

    private List<Job> jobsOf(Group group, List<Case> due) throws IOException {
        List<Job> jobs = new ArrayList<>();
        long heap = prepared.memory().heapOfEach(group.cases(), group.forks());
        for (List<Case> own : Group.byFork(due)) {
            jobs.add(prepared.job(own).withHeapOfAtMost(heap));
        }
        if (group.controlled()) {
            jobs.add(jobs.get(0).asControl());
        }
        return jobs;
    }

    /** A case is counted once, after its first round. Tracing a solution is slow, so the round has been saved already. */
    private void countWork() throws IOException {
        List<Case> due = ledger.measuredCases().stream()
                .filter(of -> WorkCounter.applies(of) && !ledger.hasCounts(of))
                .toList();
        for (List<Case> own : Group.byFork(due)) {
            interruption
                    .unlessItComes(() -> WorkCounter.count(prepared.job(own), ledger.mostGarbage(own)))
                    .ifPresent(counts -> counts.forEach(ledger::add));
            folder.save(false);
        }
    }

    private void profile(Profilers profilers) throws IOException {
        for (Case of : ledger.measuredCases()) {
            if (!interruption.happened()) {
                progress.say("profiling " + of);
                profilers.profile(prepared.job(List.of(of)), prepared.request().out());
            }
        }
        List<Case> main = prepared.plan().heats().get(0).stream()
                .filter(of -> ledger.measuredCases().contains(of)
                        && of.task().isOnOwnJvm()
                        && !of.task().is(Benchmark.SET_UP))
                .toList();
        for (List<Case> own : Group.byFork(main)) {
            interruption
                    .unlessItComes(() -> hotMethodsOf(own, profilers.iteration()))
                    .ifPresent(hot -> hot.forEach(ledger::add));
            if (!interruption.happened()) {
                folder.save(true);
            }
        }
    }

    private List<RunLog.HotMethod> hotMethodsOf(List<Case> own, Duration iteration) throws IOException {
        try {
            return HotMethods.of(prepared.job(own), iteration);
        } catch (ChildCall.NoAnswerException e) {
            progress.warn("the hottest methods of " + own.get(0).contender() + " were not found: " + e.getMessage());
            return List.of();
        }
    }

    /** A solution whose check ran out of time would only run out of it again on a larger board. */
    private void leaveOutTheHopeless() {
        for (Entrant entrant : prepared.plan().solutions()) {
            String cause = "not tried: its check ran out of time past " + entrant.safeSide() + "x" + entrant.safeSide();
            for (Case of : prepared.plan().cases()) {
                if (entrant.slow() && of.contender().equals(entrant.label()) && !entrant.survives(of.size())) {
                    RunLog.Failure failure = new RunLog.Failure(of, cause);
                    ledger.fail(failure);
                    announce(failure);
                }
            }
        }
    }

    private void announce(RunLog.Failure failure) {
        progress.say(failure.of() + " failed: " + failure.cause());
    }
}

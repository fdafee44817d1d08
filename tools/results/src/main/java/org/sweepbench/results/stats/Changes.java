package org.sweepbench.results.stats;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunLog;

/** Each case's and each contender's change since a baseline run: {@link Drift} measures it, and the {@link Gate} judges it. */
public final class Changes {
    /** What all the changes come to. */
    public enum Status {
        PASSED,
        FAILED,
        UNDECIDED
    }

    /**
     * The change of a case that both runs measured.
     *
     * @param raw the time after over the time before
     * @param adjusted the same without the machine's drift, if that could be told
     */
    public record Change(
            Conditions conditions,
            Measurement before,
            Measurement after,
            Estimate raw,
            Optional<Estimate> adjusted,
            Gate.Ruling verdict) {}

    /**
     * A case of the baseline that the new run did not measure in the same way.
     *
     * @param cause why it failed, if it was tried
     * @param otherHarness JMH's options in the new run, if that has the case only with other ones
     */
    public record Loss(
            Conditions conditions,
            Measurement before,
            Optional<String> cause,
            Optional<Conditions.Harness> otherHarness) {}

    /** A case of the new run that the baseline lacks, and that so cannot be judged. */
    public record Newcomer(Conditions conditions, Measurement after) {}

    /** A contender's mean change over its cases, without the machine's drift if that could be told. */
    public record Mean(Conditions conditions, String contender, int cases, Estimate change, Gate.Ruling verdict) {}

    private final Gate gate;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Drift> drifts = new ArrayList<>();
    private final List<Change> changes = new ArrayList<>();
    private final List<Loss> losses = new ArrayList<>();
    private final List<Mean> means = new ArrayList<>();
    private final List<Newcomer> newcomers = new ArrayList<>();
    private final List<List<Conditions>> sides; // those of the baseline's parts, and of the new run's

    private Changes(Gate gate, List<Results> before, List<Results> after) {
        this.gate = gate;
        sides = Stream.of(before, after)
                .map(parts -> parts.stream().map(Results::conditions).toList())
                .toList();
    }

    public static Changes between(List<Results> before, List<Results> after, double thresholdPercent) {
        BadInputException.require(
                Stream.concat(before.stream(), after.stream()).noneMatch(Results::isProvisional),
                (before.stream().anyMatch(Results::isProvisional) ? "the baseline" : "the new run")
                        + " has cases with one fork, which cannot tell a change from noise; measure both runs with compare --forks 3 or more");
        BadInputException.require(
                before.stream().anyMatch(old -> !old.measurements().isEmpty()),
                "the baseline has no measured case to compare with");
        Changes changes = new Changes(new Gate(thresholdPercent), before, after);
        for (Results old : before) {
            List<Results> successors = successors(old.conditions(), after);
            successors.forEach(now -> changes.compare(old, now));
            old.measurements().forEach(measured -> changes.lookFor(old.conditions(), measured, successors, after));
        }
        for (Results now : after) {
            now.measurements().stream()
                    .filter(measured ->
                            changes.of(now.conditions(), measured.of()).isEmpty())
                    .forEach(measured -> changes.newcomers.add(new Newcomer(now.conditions(), measured)));
        }
        return changes;
    }

    public Status status() {
        List<Gate.Ruling> verdicts = Stream.concat(
                        changes.stream().map(Change::verdict), means.stream().map(Mean::verdict))
                .toList();
        if (!losses.isEmpty() || verdicts.contains(Gate.Ruling.REGRESSION)) {
            return Status.FAILED;
        }
        return verdicts.contains(Gate.Ruling.CANNOT_TELL) || drifts.stream().anyMatch(this::hasMovedTooFar)
                ? Status.UNDECIDED
                : Status.PASSED;
    }

    /**
     * Whether the reference's own change is too large to be put down to the machine. In another build it could be a change
     * to code that all contenders share. In the same build it is the machine's, up to a doubling.
     */
    public boolean hasMovedTooFar(Drift drift) {
        return drift.ofReference()
                .map(change -> Math.max(change.value(), 1 / change.value()))
                .filter(gate::isPastThreshold)
                .filter(moved -> !drift.isOfOneBuild() || moved >= Gate.DOUBLING)
                .isPresent();
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    public Gate gate() {
        return gate;
    }

    public List<Drift> drifts() {
        return List.copyOf(drifts);
    }

    public List<Change> all() {
        return List.copyOf(changes);
    }

    public List<Loss> losses() {
        return List.copyOf(losses);
    }

    public List<Newcomer> newcomers() {
        return List.copyOf(newcomers);
    }

    /** A name, with whatever tells its part of a run from the others, such as its mode or its seed. */
    public String label(Object name, Conditions conditions) {
        String distinctions = sides.stream()
                .filter(side -> side.contains(conditions))
                .limit(1)
                .map(conditions::describeAmong)
                .collect(Collectors.joining());
        return name + (distinctions.isEmpty() ? "" : " (" + distinctions + ")");
    }

    public List<Mean> means() {
        return List.copyOf(means);
    }

    public Optional<Change> of(Conditions conditions, Case of) {
        return changes.stream()
                .filter(change -> change.conditions().equals(conditions)
                        && change.after().of().equals(of))
                .findFirst();
    }

    /** The new results to compare some old ones with: those of the same seed and flags, if there are any. */
    private static List<Results> successors(Conditions was, List<Results> after) {
        List<Results> comparable = after.stream()
                .filter(now -> now.conditions().harness().equals(was.harness()))
                .toList();
        List<Results> alike = comparable.stream()
                .filter(now -> now.conditions().seed().equals(was.seed())
                        && now.conditions().jvmArgs().equals(was.jvmArgs()))
                .toList();
        return alike.isEmpty() ? comparable : alike;
    }

    private void lookFor(Conditions was, Measurement before, List<Results> successors, List<Results> after) {
        if (successors.stream().allMatch(now -> now.measurement(before.of()).isEmpty())) {
            losses.add(new Loss(
                    was,
                    before,
                    successors.stream()
                            .flatMap(now -> now.failures().stream())
                            .filter(failure -> failure.of().equals(before.of()))
                            .map(RunLog.Failure::cause)
                            .findFirst(),
                    after.stream()
                            .filter(now -> now.measurement(before.of()).isPresent())
                            .map(now -> now.conditions().harness())
                            .filter(harness -> !harness.equals(was.harness()))
                            .findFirst()));
        }
    }

    private void compare(Results before, Results after) {
        Drift drift = new Drift(before, after);
        if (drift.common().isEmpty()) {
            return;
        }
        warnOfDifferences(before.conditions(), after.conditions());
        drifts.add(drift);
        for (Case of : drift.common()) {
            List<Case> alone = List.of(of);
            Estimate raw = drift.byClock(alone);
            Optional<Estimate> adjusted = drift.adjusted(alone);
            Gate.Ruling verdict = adjusted.map(change ->
                            confirmed(gate.onCase(change, drift.common().size()), drift, alone))
                    .orElseGet(() -> Gate.onDoubling(raw));
            changes.add(new Change(
                    after.conditions(),
                    before.measurement(of).orElseThrow(),
                    after.measurement(of).orElseThrow(),
                    raw,
                    adjusted,
                    verdict));
        }
        Map<String, List<Case>> byContender = Case.by(Case::contender, drift.common());
        byContender.forEach((contender, own) -> {
            Optional<Estimate> adjusted = drift.adjusted(own);
            Estimate change = adjusted.orElse(drift.byClock(own));
            Gate.Ruling verdict = gate.onMean(change, byContender.size());
            if (adjusted.isPresent()) {
                means.add(new Mean(after.conditions(), contender, own.size(), change, confirmed(verdict, drift, own)));
            } else if (!drift.isOfOneBuild()) {
                // The reference, which only the clock can judge here. The clock can pass it, but not fail it.
                means.add(new Mean(after.conditions(), contender, own.size(), change, doubted(verdict)));
            }
        });
    }

    /** One yardstick alone could mislead, so a regression counts only if another puts it past the threshold too. */
    private Gate.Ruling confirmed(Gate.Ruling verdict, Drift drift, List<Case> cases) {
        return verdict == Gate.Ruling.REGRESSION && drift.confirms(cases, gate) ? verdict : doubted(verdict);
    }

    private static Gate.Ruling doubted(Gate.Ruling verdict) {
        return verdict == Gate.Ruling.REGRESSION ? Gate.Ruling.CANNOT_TELL : verdict;
    }

    private void warnOfDifferences(Conditions before, Conditions after) {
        if (before.machine() == null || after.machine() == null) {
            warnings.add("a run has no run.json beside it, so its machine is unknown and may differ");
        } else if (!before.machine().equals(after.machine())) {
            warnings.add("the machines differ: " + before.identifyMachine() + " before, " + after.identifyMachine()
                    + " after");
        }
        if (!before.jvm().equals(after.jvm()) || !before.jvmArgs().equals(after.jvmArgs())) {
            warnings.add("the JVMs or their flags differ: " + before.jvm() + " with " + before.describeFlags()
                    + " before, " + after.jvm() + " with " + after.describeFlags() + " after");
        }
        if (!before.inputs().equals(after.inputs())) {
            warnings.add("your own board or solutions differ between the runs");
        }
        if (!before.seed().equals(after.seed())) {
            warnings.add("the seeds differ, and so do the random boards");
        }
    }
}

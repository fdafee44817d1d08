package org.sweepbench.results.stats;

import static java.util.Optional.empty;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Gate.Ruling;

/**
 * Each case's and each contender's change since a baseline run: {@link Drift} measures it, and the {@link Gate} judges it.
 *
 * @param otherModes a sentence for each two settings of JMH that kept a case from being compared
 */
public record Changes(Gate gate, List<Drift> drifts, List<Change> cases, List<Mean> means, Set<String> otherModes) {
    /** What all the changes come to. */
    public enum Status {
        PASSED,
        FAILED,
        UNDECIDED
    }

    /**
     * A case that either run measured, or both.
     *
     * @param conditions those of the new run, if it measured the case
     * @param label the case, with whatever tells its part of the run from the others, such as its seed
     * @param adjusted the time after over the time before, without the machine's drift, if that could be told
     */
    public record Change(
            Case of,
            Conditions conditions,
            String label,
            Optional<Measurement> before,
            Optional<Measurement> after,
            Optional<Estimate> adjusted,
            Ruling verdict) {
        /** The time after over the time before, by the clock. */
        public Optional<Estimate> raw() {
            return before.flatMap(old -> after.map(now -> Estimate.of(now).over(Estimate.of(old))));
        }
    }

    /** A contender's mean change over its cases, without the machine's drift if that could be told. */
    public record Mean(String label, int cases, Estimate change, Ruling verdict) {}

    public static Changes between(List<Results> before, List<Results> after, double thresholdPercent) {
        requireForks("the baseline", before);
        requireForks("the new run", after);
        BadInputException.require(
                before.stream().anyMatch(old -> !old.measurements().isEmpty()),
                "the baseline has no measured case to compare with");
        Changes changes = new Changes(
                new Gate(thresholdPercent),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new LinkedHashSet<>());
        before.forEach(old -> successors(old, after).forEach(now -> changes.compare(old, now, after)));
        before.forEach(old -> changes.addLosses(old, before, after));
        after.forEach(now -> changes.addNewcomers(now, after));
        return changes;
    }

    public Status status() {
        if (Stream.of(Ruling.REGRESSION, Ruling.FAILS, Ruling.MISSING, Ruling.OTHER_MODE)
                .anyMatch(this::hasAny)) {
            return Status.FAILED;
        }
        return hasAny(Ruling.CANNOT_TELL) || hasMovedTooFar() ? Status.UNDECIDED : Status.PASSED;
    }

    /** The labels of the contenders with a verdict, and then of the cases with it. */
    public List<String> with(Ruling verdict) {
        return Stream.concat(
                        means.stream().filter(mean -> mean.verdict == verdict).map(Mean::label),
                        cases.stream()
                                .filter(change -> change.verdict == verdict)
                                .map(Change::label))
                .distinct()
                .toList();
    }

    public boolean hasAny(Ruling verdict) {
        return !with(verdict).isEmpty();
    }

    /** Whether the reference has, in any part of the run. */
    public boolean hasMovedTooFar() {
        return drifts.stream().anyMatch(drift -> drift.hasMovedTooFar(gate));
    }

    public List<String> warnings() {
        return drifts.stream()
                .flatMap(drift -> drift.otherCauses().stream())
                .distinct()
                .toList();
    }

    /** The change of a case in one part of the new run. */
    public Optional<Change> of(Results part, Case of) {
        return cases.stream()
                .filter(change -> change.of.equals(of))
                .filter(change ->
                        change.after.isEmpty() ? part.failed(of) : change.conditions.equals(part.conditions()))
                .findFirst();
    }

    private static void requireForks(String run, List<Results> parts) {
        BadInputException.require(
                parts.stream().noneMatch(Results::isProvisional),
                run
                        + " has cases with one fork, which cannot tell a change from noise; measure both runs with compare --forks 3 or more");
    }

    /** The new results to compare some old ones with: those of the same seed and flags, if there are any. */
    private static List<Results> successors(Results old, List<Results> after) {
        Conditions was = old.conditions();
        List<Results> comparable = after.stream()
                .filter(now -> now.conditions().harness().equals(was.harness()))
                .toList();
        List<Results> alike = comparable.stream()
                .filter(now -> now.conditions().seed().equals(was.seed())
                        && now.conditions().jvmArgs().equals(was.jvmArgs()))
                .toList();
        return alike.isEmpty() ? comparable : alike;
    }

    private void compare(Results old, Results now, List<Results> after) {
        Drift drift = new Drift(old, now);
        List<Case> common = drift.common();
        if (common.isEmpty()) {
            return;
        }
        drifts.add(drift);
        for (Case of : common) {
            List<Case> alone = List.of(of);
            Optional<Estimate> adjusted = drift.adjusted(alone);
            Ruling verdict = adjusted.map(change -> confirmed(gate.onCase(change, common.size()), drift, alone))
                    .orElseGet(() -> Gate.onDoubling(drift.byClock(alone)));
            cases.add(new Change(
                    of,
                    now.conditions(),
                    label(of, now, after),
                    old.measurement(of),
                    now.measurement(of),
                    adjusted,
                    verdict));
        }
        Map<String, List<Case>> byContender = Case.by(Case::contender, common);
        byContender.forEach((contender, own) -> {
            Optional<Estimate> adjusted = drift.adjusted(own);
            Estimate change = adjusted.orElseGet(() -> drift.byClock(own));
            Ruling verdict = gate.onMean(change, byContender.size());
            if (adjusted.isPresent()) {
                means.add(new Mean(label(contender, now, after), own.size(), change, confirmed(verdict, drift, own)));
            } else if (!drift.isOfOneBuild()) {
                // The reference, which only the clock can judge here. The clock can pass it, but not fail it.
                means.add(new Mean(label(contender, now, after), own.size(), change, verdict.doubted()));
            }
        });
    }

    /** One yardstick alone could mislead, so a regression counts only if another puts it past the threshold too. */
    private Ruling confirmed(Ruling verdict, Drift drift, List<Case> own) {
        return verdict == Ruling.REGRESSION && drift.confirms(own, gate) ? verdict : verdict.doubted();
    }

    /** The cases of the baseline that the new run did not measure in the same way. */
    private void addLosses(Results old, List<Results> before, List<Results> after) {
        List<Results> successors = successors(old, after);
        Conditions.Harness was = old.conditions().harness();
        for (Case of : old.timings().keySet()) {
            if (successors.stream().allMatch(now -> now.measurement(of).isEmpty())) {
                List<String> modes = after.stream()
                        .filter(now -> now.measurement(of).isPresent())
                        .map(now -> now.conditions().harness())
                        .filter(harness -> !harness.equals(was))
                        .map(harness ->
                                "The baseline was measured with " + was + ", and the new run with " + harness + ".")
                        .toList();
                otherModes.addAll(modes);
                Ruling verdict = successors.stream().anyMatch(now -> now.failed(of))
                        ? Ruling.FAILS
                        : modes.isEmpty() ? Ruling.MISSING : Ruling.OTHER_MODE;
                cases.add(new Change(
                        of, old.conditions(), label(of, old, before), old.measurement(of), empty(), empty(), verdict));
            }
        }
    }

    private void addNewcomers(Results now, List<Results> after) {
        for (Case of : now.timings().keySet()) {
            if (of(now, of).isEmpty()) {
                boolean isOtherMode =
                        cases.stream().anyMatch(lost -> lost.of.equals(of) && lost.verdict == Ruling.OTHER_MODE);
                Ruling verdict = isOtherMode ? Ruling.OTHER_MODE : Ruling.NOT_JUDGED;
                cases.add(new Change(
                        of, now.conditions(), label(of, now, after), empty(), now.measurement(of), empty(), verdict));
            }
        }
    }

    private static String label(Object name, Results part, List<Results> run) {
        String distinctions = part.conditions().describeAmong(run);
        return name + (distinctions.isEmpty() ? "" : " (" + distinctions + ")");
    }
}

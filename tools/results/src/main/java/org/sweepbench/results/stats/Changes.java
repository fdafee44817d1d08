package org.sweepbench.results.stats;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Setting;

/**
 * Each case's change since a baseline run.
 *
 * <p>A regression is a slowdown that is past the threshold and significant. Among dozens of cases one or two look
 * significant by chance, so the test allows for their number. That costs so much power at three forks that a 2× slowdown
 * could hide, so a slowdown also counts when its whole interval is past the threshold.
 */
public final class Changes {
    /**
     * One case's change.
     *
     * @param ratio the time after over the time before, or nothing if the case now fails
     */
    public record Change(
            Setting setting,
            Measurement before,
            Optional<Measurement> after,
            Optional<Estimate> ratio,
            Verdict verdict) {
        public boolean regressed() {
            return verdict == Verdict.REGRESSION;
        }
    }

    /** What a change amounts to. */
    public enum Verdict {
        REGRESSION,
        PERHAPS_CHANCE,
        WITHIN_THRESHOLD,
        TOO_NOISY,
        NO_CHANGE,
        FASTER
    }

    private final double threshold;
    private final int cases;

    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Change> changes = new ArrayList<>();

    private Changes(double threshold, int cases) {
        this.threshold = threshold;
        this.cases = cases;
    }

    public static Changes between(List<Results> before, List<Results> after, double thresholdPercent) {
        if (Stream.concat(before.stream(), after.stream()).anyMatch(Results::isProvisional)) {
            throw new BadInputException(
                    (before.stream().anyMatch(Results::isProvisional) ? "the baseline" : "the new run")
                            + " has cases with one fork, which cannot tell a change from noise; measure both runs with --forks 3 or more");
        }
        long common = after.stream()
                .flatMap(results -> results.cases().stream())
                .filter(of ->
                        before.stream().anyMatch(old -> old.measurement(of).isPresent()))
                .count();
        if (common == 0) {
            throw new BadInputException("the two runs have no case in common");
        }
        Changes changes = new Changes(thresholdPercent, (int) common);
        for (Results old : before) {
            old.measurements().forEach(measured -> changes.compare(old, measured, after));
        }
        return changes;
    }

    public boolean hasRegression() {
        return changes.stream().anyMatch(Change::regressed);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    public double thresholdPercent() {
        return threshold;
    }

    public List<Change> all() {
        return List.copyOf(changes);
    }

    public Optional<Change> of(Setting setting, Case of) {
        return changes.stream()
                .filter(change ->
                        change.setting().equals(setting) && change.before().of().equals(of))
                .findFirst();
    }

    private void compare(Results old, Measurement before, List<Results> after) {
        List<Results> tried = after.stream()
                .filter(results -> results.cases().contains(before.of()))
                .toList();
        if (tried.isEmpty()) {
            warnings.add("some cases of the baseline are not in the new run");
        }
        List<Results> alike = tried.stream()
                .filter(results -> results.setting().seed().equals(old.setting().seed())
                        && results.setting().jvmArgs().equals(old.setting().jvmArgs()))
                .toList();
        for (Results results : alike.isEmpty() ? tried : alike) {
            warnOfDifferences(old.setting(), results.setting());
            Optional<Measurement> now = results.measurement(before.of());
            Optional<Estimate> ratio = now.map(measured -> Estimate.of(measured).over(Estimate.of(before)));
            changes.add(new Change(
                    results.setting(),
                    before,
                    now,
                    ratio,
                    ratio.map(this::judge).orElse(Verdict.REGRESSION)));
        }
    }

    private boolean isRegression(Estimate ratio) {
        return isPastThreshold(ratio.low()) || (isPastThreshold(ratio.value()) && ratio.isSignificantlyAboveOne(cases));
    }

    private boolean isPastThreshold(double ratio) {
        return ratio > 1 + threshold / 100;
    }

    private Verdict judge(Estimate ratio) {
        if (isRegression(ratio)) {
            return Verdict.REGRESSION;
        }
        boolean pastThreshold = isPastThreshold(ratio.value());
        if (ratio.isUnclear() || (ratio.isTie() && pastThreshold)) {
            return Verdict.TOO_NOISY;
        }
        if (ratio.isTie()) {
            return Verdict.NO_CHANGE;
        }
        if (ratio.value() < 1) {
            return Verdict.FASTER;
        }
        return pastThreshold ? Verdict.PERHAPS_CHANCE : Verdict.WITHIN_THRESHOLD;
    }

    private void warnOfDifferences(Setting before, Setting after) {
        if (before.machine() == null || after.machine() == null) {
            warnings.add("a run has no run.json beside it, so its machine is unknown and may differ");
        } else if (!before.machine().equals(after.machine())) {
            warnings.add("the machines differ: " + before.identifyMachine() + " before, " + after.identifyMachine()
                    + " after");
        }
        if (!before.jvm().equals(after.jvm()) || !before.jvmArgs().equals(after.jvmArgs())) {
            warnings.add("the JVMs differ: " + before.jvm() + " " + before.jvmArgs() + " before, " + after.jvm() + " "
                    + after.jvmArgs() + " after");
        }
        if (!before.inputs().equals(after.inputs())) {
            warnings.add("your own board or solutions differ between the runs");
        }
        if (!before.seed().equals(after.seed())) {
            warnings.add("the seeds differ, and so do the random boards");
        }
    }
}

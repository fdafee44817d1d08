package org.sweepbench.results.stats;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Setting;

/** Each case's change since a baseline run: {@link Drift} adjusts it, and the {@link Gate} judges it. */
public final class Changes {
    /**
     * One case's change. A case that now fails has no time and no ratio.
     *
     * @param raw the time after over the time before
     * @param adjusted the same without the machine's drift, if that could be told
     */
    public record Change(
            Setting setting,
            Measurement before,
            Optional<Measurement> after,
            Optional<Estimate> raw,
            Optional<Estimate> adjusted,
            Gate.Verdict verdict) {
        public boolean regressed() {
            return verdict == Gate.Verdict.REGRESSION;
        }
    }

    /** A contender whose mean over its cases has regressed. */
    public record SlowerContender(String name, int cases, Estimate change) {}

    private record Pair(Results before, Results after) {
        Stream<Case> cases() {
            return before.measurements().stream().map(Measurement::of).filter(after.cases()::contains);
        }
    }

    private final Gate gate;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final List<Drift> drifts = new ArrayList<>();
    private final List<Change> changes = new ArrayList<>();
    private final List<SlowerContender> slowerContenders = new ArrayList<>();

    private Changes(Gate gate) {
        this.gate = gate;
    }

    public static Changes between(List<Results> before, List<Results> after, double thresholdPercent) {
        BadInputException.require(
                Stream.concat(before.stream(), after.stream()).noneMatch(Results::isProvisional),
                (before.stream().anyMatch(Results::isProvisional) ? "the baseline" : "the new run")
                        + " has cases with one fork, which cannot tell a change from noise; measure both runs with --forks 3 or more");
        List<Pair> pairs =
                before.stream().flatMap(old -> successors(old, after)).toList();
        BadInputException.require(!pairs.isEmpty(), "the two runs have no case in common");
        long tests = pairs.stream()
                .mapToLong(pair ->
                        pair.cases().count() + casesOfContenders(pair.cases()).size())
                .sum();
        Changes changes = new Changes(new Gate(thresholdPercent, (int) tests));
        pairs.forEach(changes::compare);
        if (changes.changes.size()
                < before.stream().mapToInt(old -> old.measurements().size()).sum()) {
            changes.warnings.add("some cases of the baseline are not in the new run");
        }
        return changes;
    }

    public boolean hasRegression() {
        return changes.stream().anyMatch(Change::regressed) || !slowerContenders.isEmpty();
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

    public List<SlowerContender> slowerContenders() {
        return List.copyOf(slowerContenders);
    }

    public Optional<Change> of(Setting setting, Case of) {
        return changes.stream()
                .filter(change ->
                        change.setting().equals(setting) && change.before().of().equals(of))
                .findFirst();
    }

    /** The new results to compare some old ones with: those of the same seed and flags, if there are any. */
    private static Stream<Pair> successors(Results old, List<Results> after) {
        Setting was = old.setting();
        List<Pair> pairs = after.stream()
                .filter(now -> now.setting().harness().equals(was.harness()))
                .map(now -> new Pair(old, now))
                .filter(pair -> pair.cases().findAny().isPresent())
                .toList();
        Predicate<Pair> alike = pair -> pair.after().setting().seed().equals(was.seed())
                && pair.after().setting().jvmArgs().equals(was.jvmArgs());
        return pairs.stream().anyMatch(alike) ? pairs.stream().filter(alike) : pairs.stream();
    }

    /** The cases of each contender that has several. */
    private static Collection<List<Case>> casesOfContenders(Stream<Case> cases) {
        return cases
                .collect(Collectors.groupingBy(Case::contender, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(own -> own.size() > 1)
                .toList();
    }

    private void compare(Pair pair) {
        Setting setting = pair.after().setting();
        warnOfDifferences(pair.before().setting(), setting);
        Drift drift = new Drift(pair.before(), pair.after());
        drifts.add(drift);
        Map<Case, Estimate> adjusted = new LinkedHashMap<>();
        pair.cases()
                .filter(of -> pair.after().measurement(of).isPresent())
                .forEach(of -> drift.adjusted(of).ifPresent(change -> adjusted.put(of, change)));
        SharedNoise noise = SharedNoise.of(List.copyOf(adjusted.values()));
        pair.cases().forEach(of -> {
            Optional<Measurement> now = pair.after().measurement(of);
            Optional<Estimate> raw = now.map(measured -> drift.raw(of));
            Optional<Estimate> change = Optional.ofNullable(adjusted.get(of)).map(noise::moderate);
            Gate.Verdict verdict = raw.map(time ->
                            drift.isReference(of) ? onReference(time, change) : gate.onCase(change.orElseThrow()))
                    .orElse(Gate.Verdict.REGRESSION);
            changes.add(new Change(setting, pair.before().measurement(of).orElseThrow(), now, raw, change, verdict));
        });
        for (List<Case> own : casesOfContenders(adjusted.keySet().stream().filter(of -> !drift.isReference(of)))) {
            Estimate mean =
                    Estimate.geometricMean(own.stream().map(adjusted::get).toList());
            if (gate.meanHasRegressed(mean)) {
                slowerContenders.add(new SlowerContender(own.get(0).contender(), own.size(), mean));
            }
        }
    }

    /** The reference has regressed only if both the clock and the other contenders say so. Either alone could mislead. */
    private Gate.Verdict onReference(Estimate raw, Optional<Estimate> adjusted) {
        Gate.Verdict verdict = gate.onCase(adjusted.orElse(raw));
        boolean doubtful = adjusted.isEmpty() || !gate.isPastThreshold(raw.value());
        return verdict == Gate.Verdict.REGRESSION && doubtful ? Gate.Verdict.CANNOT_TELL : verdict;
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

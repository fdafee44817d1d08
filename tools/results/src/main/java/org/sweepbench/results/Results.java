package org.sweepbench.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.platform.message.BadInputException;

/** All that was measured in one {@link Setting}, from one file or several. */
public final class Results {
    private final Setting setting;
    private final @Nullable String chosenReference;
    private final Map<Case, Measurement> measurements = new LinkedHashMap<>();
    private final Map<String, Setting> byJvm = new HashMap<>();
    private final Predicate<Case> kept;
    private final List<RunFacts> facts = new ArrayList<>();

    private Results(Setting setting, @Nullable String chosenReference, Predicate<Case> kept) {
        this.kept = kept;
        this.setting = setting;
        this.chosenReference = chosenReference;
    }

    /** Reads JMH files, each with its own {@code run.json} if that is beside it. A case that was measured twice has its forks pooled. */
    public static List<Results> read(List<Path> files, Consumer<String> warnings) {
        return read(files, null, warnings);
    }

    /** The same, with a reference in place of the one that the runs had. */
    public static List<Results> read(List<Path> files, @Nullable String reference, Consumer<String> warnings) {
        Function<Setting, Results> start = setting -> new Results(setting, reference, of -> true);
        Map<Setting, Results> bySetting = new LinkedHashMap<>();
        Set<List<JmhFile.Entry>> seen = new HashSet<>();
        for (Path given : files) {
            Path file = Files.isDirectory(given) ? given.resolve(JmhFile.FILE_NAME) : given;
            List<JmhFile.Entry> entries = JmhFile.read(file, warnings);
            RunFacts facts = factsOf(file, entries).orElse(null);
            if (entries.isEmpty() && (facts == null || facts.failures().isEmpty())) {
                throw new BadInputException(file + ": holds no result");
            }
            if (!entries.isEmpty() && !seen.add(entries)) {
                warnings.accept(file + ": repeats an earlier file, and is counted once");
                continue;
            }
            List<Round> rounds = facts == null ? List.of() : facts.rounds();
            Setting ofFile = settingOf(file, facts, entries);
            Set<Setting> settings = new LinkedHashSet<>();
            for (JmhFile.Entry entry : entries) {
                Measurement measurement = entry.measurement().in(rounds);
                Task task = measurement.of().task();
                Setting setting = task.isOnOwnJvm() ? entry.in(ofFile) : ownSetting(entries, ofFile);
                Results part = bySetting.computeIfAbsent(setting, start);
                part.measurements.merge(measurement.of(), measurement, Measurement::pooledWith);
                part.byJvm.put(task.jvm(), entry.in(ofFile));
                settings.add(setting);
            }
            if (facts != null) {
                if (settings.isEmpty()) {
                    settings.add(ofFile);
                }
                settings.forEach(setting ->
                        bySetting.computeIfAbsent(setting, start).facts.add(facts));
            }
        }
        return List.copyOf(bySetting.values());
    }

    /** The {@code run.json} that was written with a result file. */
    public static Optional<RunFacts> factsOf(Path file) {
        return factsOf(file, JmhFile.read(file, warning -> {}));
    }

    private static Optional<RunFacts> factsOf(Path file, List<JmhFile.Entry> entries) {
        // Plain JMH writes no run.json, so one that lies beside its results is not even read.
        return entries.stream().anyMatch(entry -> entry.run() == null)
                ? Optional.empty()
                : RunFacts.in(Objects.requireNonNull(file.toAbsolutePath().getParent()))
                        .filter(facts -> facts.speaksFor(file, entries));
    }

    /** What all of a file's entries share. Each has its own JVM, flags, seed and harness. */
    private static Setting settingOf(Path file, @Nullable RunFacts facts, List<JmhFile.Entry> entries) {
        if (facts == null) {
            String origin = file.toAbsolutePath().normalize().toString();
            return new Setting(null, origin, "", List.of(), "unknown", "", "", "", Setting.Harness.USUAL);
        }
        // Code that nothing identifies is taken to be this file's alone.
        String build = facts.code()
                .orElseGet(() ->
                        "unknown-" + Integer.toHexString(entries.toString().hashCode()));
        return new Setting(
                facts.machine(),
                String.valueOf(facts.machine().id()),
                facts.jvm(),
                facts.jvmArgs(),
                facts.commit(),
                build,
                Long.toString(facts.seed()),
                Objects.requireNonNullElse(facts.inputs(), ""),
                Setting.Harness.USUAL);
    }

    /** The cases of the JVMs that {@code --jvm} added belong with those of the run's own. */
    private static Setting ownSetting(List<JmhFile.Entry> entries, Setting ofFile) {
        return entries.stream()
                .filter(entry -> entry.measurement().of().task().isOnOwnJvm())
                .findFirst()
                .map(entry -> entry.in(ofFile))
                .orElse(ofFile);
    }

    /** The same, cut down to some of its cases. */
    public Results only(Predicate<Case> wanted) {
        Results some = new Results(setting, chosenReference, kept.and(wanted));
        some.measurements.putAll(measurements);
        some.measurements.keySet().removeIf(wanted.negate());
        some.byJvm.putAll(byJvm);
        some.facts.addAll(facts);
        return some;
    }

    /** Only the clicks on every opening, each with its set-up's time added. */
    public Results wholeGames() {
        Results games = new Results(setting, reference(), kept);
        for (Case of : cases(Benchmark.EVERY_CLICK)) {
            measurement(of)
                    .flatMap(clicks -> measurement(of.with(Benchmark.SET_UP)).map(clicks::plus))
                    .ifPresent(game -> games.measurements.put(of, game));
        }
        return games;
    }

    public Setting setting() {
        return setting;
    }

    /** The setting with the JVM and flags on which a task really ran. */
    public Setting settingOf(Task task) {
        return byJvm.getOrDefault(
                task.jvm(),
                task.isOnOwnJvm() ? setting : setting.with(task.jvm(), List.of(), setting.seed(), setting.harness()));
    }

    /** The contender that ratios are taken against, wherever it was measured. */
    public String reference() {
        return Stream.concat(
                        Stream.ofNullable(chosenReference),
                        facts.stream().flatMap(run -> Stream.ofNullable(run.reference())))
                .findFirst()
                .orElse(Contenders.REFERENCE);
    }

    public List<Round> rounds() {
        return facts.stream().flatMap(run -> run.rounds().stream()).distinct().toList();
    }

    public List<RunFacts> facts() {
        return List.copyOf(facts);
    }

    /** {@link RunFacts#overflowSide}, if any run tried it. */
    public Optional<Integer> overflowSide() {
        return facts.stream()
                .flatMap(run -> Stream.ofNullable(run.overflowSide()))
                .findFirst();
    }

    /** {@link RunFacts#ladder}, from the first run that has one. */
    public List<String> ladder() {
        return facts.stream()
                .map(RunFacts::ladder)
                .filter(rungs -> !rungs.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether a contender is one of {@link RunFacts#ownLayouts}. */
    public boolean hasOwnLayout(String contender) {
        return facts.stream().anyMatch(run -> run.ownLayouts().contains(contender));
    }

    public List<Measurement> measurements() {
        return List.copyOf(measurements.values());
    }

    public Optional<Measurement> measurement(Case of) {
        return Optional.ofNullable(measurements.get(of));
    }

    /** The cases that failed, and were not measured by another file. */
    public List<RunFacts.Failure> failures() {
        return facts.stream()
                .flatMap(run -> run.failures().stream())
                .filter(failure -> kept.test(failure.of()) && !measurements.containsKey(failure.of()))
                .distinct()
                .toList();
    }

    public boolean failed(Case of) {
        return failures().stream().anyMatch(failure -> failure.of().equals(of));
    }

    public Optional<RunFacts.Counts> counts(Case of) {
        return facts.stream()
                .flatMap(run -> run.counts().stream())
                .filter(counts -> counts.of().equals(of))
                .findFirst();
    }

    /** Every case that was measured or that failed. */
    public List<Case> cases() {
        return Stream.concat(measurements.keySet().stream(), failures().stream().map(RunFacts.Failure::of))
                .distinct()
                .toList();
    }

    /** Those of one benchmark, on the run's own JVM. */
    public List<Case> cases(Benchmark benchmark) {
        return cases().stream()
                .filter(of -> of.task().is(benchmark) && of.task().isOnOwnJvm())
                .toList();
    }

    /** Whether any case has a single fork, from which noise cannot be told. */
    public boolean isProvisional() {
        return measurements.values().stream()
                .anyMatch(measurement -> measurement.forks().size() < 2);
    }
}

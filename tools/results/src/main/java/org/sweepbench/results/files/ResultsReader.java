package org.sweepbench.results.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Run;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.files.JmhReader.Entry;

/** Reads JMH files, each with its own {@code run.json} if that is beside it, and gathers what was measured under the same conditions. */
public final class ResultsReader {
    private final Map<Task, Conditions> ownConditions = new HashMap<>();
    private final Map<Case, Measurement> timings = new LinkedHashMap<>();
    private final Map<Case, RunLog.Counts> counted = new LinkedHashMap<>();
    private final List<Run> runs = new ArrayList<>();

    private ResultsReader() {}

    /** A case that was measured twice has its forks pooled. */
    public static List<Results> read(List<Path> files, Consumer<String> warnings) {
        return read(files, null, warnings);
    }

    /** The same, with a reference in place of the one that the runs had. */
    public static List<Results> read(List<Path> files, @Nullable String reference, Consumer<String> warnings) {
        Map<Conditions, ResultsReader> parts = new LinkedHashMap<>();
        Function<Conditions, ResultsReader> partFor = key -> parts.computeIfAbsent(key, absent -> new ResultsReader());
        Set<List<Entry>> seen = new HashSet<>();
        for (Path given : files) {
            Path file = fileOf(given);
            List<Entry> entries = JmhReader.read(file, warnings);
            Run run = RunFile.of(file, entries).orElse(null);
            Conditions ofFile = conditionsOf(file, run, entries);
            Optional.ofNullable(run)
                    .flatMap(known -> strayCase(known, entries))
                    .ifPresent(
                            stray -> warnings.accept(file + ": lacks " + stray + ", which a round in run.json names"));
            if (entries.isEmpty()) {
                if (run == null || run.log().failures().isEmpty()) {
                    throw new BadInputException(file + ": holds no result");
                }
                partFor.apply(ofFile).runs.add(run);
            } else if (seen.add(entries)) {
                entries.forEach(entry ->
                        partFor.apply(hostOf(entry, entries).in(ofFile)).add(entry, ofFile, run));
            } else {
                warnings.accept(file + ": repeats an earlier file, and is counted once");
            }
        }
        return parts.entrySet().stream()
                .map(part -> part.getValue().results(part.getKey(), reference))
                .toList();
    }

    /** The result file that a user means by a file or by a run's folder. */
    public static Path fileOf(Path given) {
        return Files.isDirectory(given) ? given.resolve(JmhReader.FILE_NAME) : given;
    }

    /** A case that is in a round and has no timing. If its name was edited, its forks are no longer paired. */
    private static Optional<Case> strayCase(Run run, List<Entry> entries) {
        Set<Case> timed =
                entries.stream().map(entry -> entry.measurement().of()).collect(Collectors.toSet());
        return run.log().rounds().stream()
                .flatMap(round -> round.cases().stream())
                .filter(of -> !timed.contains(of))
                .findFirst();
    }

    /** What all of a file's entries share. Each has its own JVM, flags, seed and harness. */
    private static Conditions conditionsOf(Path file, @Nullable Run run, List<Entry> entries) {
        if (run == null) {
            String origin = file.toAbsolutePath().normalize().toString();
            return new Conditions(null, origin, "", List.of(), "unknown", "", "", "", Conditions.Harness.USUAL);
        }
        RunFacts facts = run.facts();
        // Code that nothing identifies is taken to be this file's alone.
        int timings = entries.stream()
                .map(entry -> entry.measurement().forks())
                .toList()
                .hashCode();
        String build = facts.build().isEmpty() ? "unknown-" + Integer.toHexString(timings) : facts.build();
        return new Conditions(
                facts.machine(),
                String.valueOf(facts.machine().id()),
                facts.jvm(),
                facts.jvmArgs(),
                facts.commit(),
                build,
                Long.toString(facts.seed()),
                Objects.requireNonNullElse(facts.inputs(), ""),
                Conditions.Harness.USUAL);
    }

    /** A case on a JVM that {@code --jvm} added, or of a benchmark with a mode of its own, belongs with the file's usual ones. */
    private static Entry hostOf(Entry entry, List<Entry> entries) {
        List<Entry> alike = entries.stream()
                .filter(other -> other.seed().equals(entry.seed()))
                .toList();
        return Stream.concat(Stream.of(entry), alike.stream())
                .filter(ResultsReader::isUsual)
                .findFirst()
                .orElse(alike.get(0));
    }

    private static boolean isUsual(Entry entry) {
        Task task = entry.measurement().of().task();
        return task.isOnOwnJvm() && !task.benchmark().isSingleShot();
    }

    private void add(Entry entry, Conditions ofFile, @Nullable Run run) {
        Case of = entry.measurement().of();
        if (of.task().is(Benchmark.PEAK_MEMORY)) {
            Case click = of.with(Benchmark.LARGE_CLICK);
            RunLog.Counts uncounted = new RunLog.Counts(click, null, null, null, null, null, null);
            entry.peakBytes().ifPresent(peak -> counted.put(click, uncounted.withPeak(peak.longValue())));
            return;
        }
        timings.merge(
                of, entry.measurement().in(run == null ? List.of() : run.log().rounds()), Measurement::pooledWith);
        ownConditions.put(of.task(), entry.in(ofFile));
        if (run != null && !runs.contains(run)) {
            runs.add(run);
        }
    }

    private Results results(Conditions conditions, @Nullable String chosenReference) {
        Map<Case, RunLog.Failure> failed = new LinkedHashMap<>();
        for (Run run : runs) {
            run.log().failures().forEach(failure -> failed.putIfAbsent(failure.of(), failure));
            run.log().counts().stream()
                    .filter(counts -> timings.containsKey(counts.of()))
                    .forEach(counts -> counted.putIfAbsent(counts.of(), counts));
        }
        failed.keySet().removeAll(timings.keySet());
        String ofTheRuns = runs.stream()
                .flatMap(run -> Stream.ofNullable(run.facts().reference()))
                .findFirst()
                .orElse(Contenders.REFERENCE);
        String reference = Objects.requireNonNullElse(chosenReference, ofTheRuns);
        Function<List<Lineup>, Results> with = races -> new Results(
                conditions, ownConditions, reference, timings, failed, counted, List.copyOf(runs), races, false);
        Results unsorted = with.apply(List.of());
        List<List<Lineup>> plans =
                runs.stream().map(run -> run.facts().races()).distinct().toList();
        return with.apply(
                plans.size() == 1 && !plans.get(0).isEmpty()
                        ? Lineup.keeping(Set.copyOf(unsorted.cases())::contains, plans.get(0))
                        : RaceSorter.sort(unsorted));
    }
}

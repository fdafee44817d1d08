package org.sweepbench.results;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * The content of {@code run.json}: what JMH's format cannot hold. Every later release must read every version of it.
 *
 * @param id what ties it to its {@code jmh.json}, each element of which repeats it. Empty before version 3
 * @param build a hash of the compiled classes that measured and were measured. Empty before version 3
 * @param settings all that decides what the run measures, so that an interrupted run resumes only as itself
 * @param seconds how long it has run, over all its sittings. Zero before version 3
 * @param board the names of the user's board files, with commas between them, if any were raced
 * @param inputs a hash of the user's boards and of their solutions' classes, if any were raced, since their labels do not tell them apart
 * @param overflowSide the smallest open square on which plain recursion overflowed the stack, if that was tried
 * @param reference the contender that the user named as the reference, if any
 * @param ladder the solutions that were raced as the rungs of a ladder, from the lowest
 * @param ownLayouts the solutions that do not click an {@code int[][]}
 */
public record RunFacts(
        int version,
        String id,
        String command,
        String settings,
        String date,
        String commit,
        String build,
        long seed,
        Machine machine,
        String jvm,
        List<String> jvmArgs,
        boolean complete,
        long seconds,
        @Nullable String board,
        @Nullable String inputs,
        @Nullable Integer overflowSide,
        List<Failure> failures,
        List<Counts> counts,
        @Nullable String reference,
        List<String> profilers,
        List<String> ladder,
        List<Round> rounds,
        List<HotMethod> hotMethods,
        List<String> ownLayouts) {
    public static final int VERSION = 3;
    public static final String FILE_NAME = "run.json";

    public RunFacts {
        Stream.of(command, settings, date, commit, machine, jvm).forEach(Objects::requireNonNull);
        jvmArgs = List.copyOf(jvmArgs);
        failures = List.copyOf(failures);
        counts = List.copyOf(counts);
        id = Objects.requireNonNullElse(id, "");
        build = Objects.requireNonNullElse(build, "");
        hotMethods = List.copyOf(Objects.requireNonNullElse(hotMethods, List.of()));
        ownLayouts = List.copyOf(Objects.requireNonNullElse(ownLayouts, List.of()));
        // Version 1 has none of these.
        ladder = List.copyOf(Objects.requireNonNullElse(ladder, List.of()));
        profilers = List.copyOf(Objects.requireNonNullElse(profilers, List.of()));
        rounds = List.copyOf(Objects.requireNonNullElse(rounds, List.of()));
    }

    /**
     * The computer that ran it.
     *
     * @param id a fingerprint of its name, which tells apart two machines of one make
     */
    public record Machine(String cpu, int cores, long memoryGiB, String os, String id) {
        @Override
        public String toString() {
            return cpu + ", " + Text.count(cores, "core") + ", " + memoryGiB + " GiB, " + os;
        }
    }

    /** A case that could not be measured. */
    public record Failure(Case of, String cause) {
        public Failure {
            Stream.of(of, cause).forEach(Objects::requireNonNull);
        }
    }

    /**
     * One click's exact work, on the first board of its case. A figure is null where it is not known of a user's solution.
     *
     * @param peakFrontier for a solution, the depth of its recursion, if it has one
     * @param note what the counts of a solution leave out, as a phrase that follows its name
     * @param peakBytes the most memory that the click needed at once beyond its board, stack included
     */
    public record Counts(
            Case of,
            long opened,
            @Nullable Long reads,
            @Nullable Long writes,
            @Nullable Long peakFrontier,
            @Nullable String note,
            @Nullable Long peakBytes) {
        public Counts {
            Objects.requireNonNull(of);
        }

        public Counts withPeak(@Nullable Long bytes) {
            return new Counts(of, opened, reads, writes, peakFrontier, note, bytes);
        }
    }

    /** A method in which a profiler found a contender, and the share of its samples that did. */
    public record HotMethod(String contender, String method, double share) {
        public HotMethod {
            Stream.of(contender, method).forEach(Objects::requireNonNull);
        }
    }

    public RunFacts with(
            boolean nowComplete,
            long secondsSoFar,
            List<Failure> allFailures,
            List<Counts> allCounts,
            List<Round> allRounds,
            List<HotMethod> allHotMethods) {
        return new RunFacts(
                version,
                id,
                command,
                settings,
                date,
                commit,
                build,
                seed,
                machine,
                jvm,
                jvmArgs,
                nowComplete,
                secondsSoFar,
                board,
                inputs,
                overflowSide,
                allFailures,
                allCounts,
                reference,
                profilers,
                ladder,
                allRounds,
                allHotMethods,
                ownLayouts);
    }

    /** What tells its code from other code, if anything does. Before version 3 only a clean commit could. */
    Optional<String> code() {
        return build.isEmpty() ? Optional.of(commit).filter(hash -> hash.matches("\\p{XDigit}+")) : Optional.of(build);
    }

    /** Whether it was written together with these results. Before version 3 only the file's name could tell. */
    boolean speaksFor(Path file, List<JmhFile.Entry> entries) {
        return entries.stream().allMatch(entry -> id.equals(entry.run()))
                && (file.endsWith(JmhFile.FILE_NAME) || (!id.isEmpty() && !entries.isEmpty()));
    }

    /** The facts in a folder, if it has any. */
    public static Optional<RunFacts> in(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        JsonNode json = JmhFile.readJson(file);
        if (json.path("version").asInt() > VERSION) {
            throw new BadInputException(
                    file + ": has version " + json.path("version") + ", which needs a later Sweepbench");
        }
        try {
            return Optional.of(Objects.requireNonNull(Json.MAPPER.treeToValue(json, RunFacts.class)));
        } catch (IOException | NullPointerException e) {
            throw new BadInputException(file + ": is not a run.json that sweepbench compare wrote");
        }
    }
}

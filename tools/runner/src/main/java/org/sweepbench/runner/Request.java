package org.sweepbench.runner;

import static org.sweepbench.boards.message.BadInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Shape;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.results.RunFacts;

/**
 * The options of {@code compare}, which are refused here if they do not fit together. An empty list or a null means that
 * the user did not choose.
 *
 * @param solutionFiles the solutions to race, beside any of the ladder
 * @param ladder the solutions to race as rungs, from the lowest
 * @param arguments the command line, which the results record
 */
public record Request(
        boolean full,
        boolean huge,
        boolean peers,
        List<String> contenders,
        List<Shape> shapes,
        List<Size> sizes,
        @Nullable Board board,
        List<Path> solutionFiles,
        List<Path> ladder,
        @Nullable Integer forks,
        long seed,
        List<String> jvmArgs,
        @Nullable Integer timeoutSeconds,
        @Nullable String reference,
        List<String> profilers,
        Path out,
        List<String> arguments) {

    /** At the usual size, every contender on every shape would get too few rounds in five minutes. */
    private static final Size WHOLE_QUICK_RACE = new Size(1024, 1024);

    public Request {
        contenders = contenders.stream().map(String::strip).toList();
        solutionFiles = Stream.concat(ladder.stream(), solutionFiles.stream()).toList();
        List<String> known = Stream.concat(Contenders.all().stream(), Entrants.labels(solutionFiles).stream())
                .toList();
        Stream.concat(contenders.stream(), Stream.ofNullable(reference))
                .forEach(name -> Limits.checkContender(name, known));
        require(forks == null || forks >= 1, "--forks must be at least 1");
        require(timeoutSeconds == null || timeoutSeconds >= 1, "--timeout must be at least 1");

        boolean chooses = full
                || peers
                || board != null
                || !shapes.isEmpty()
                || !contenders.isEmpty()
                || !solutionFiles.isEmpty()
                || reference != null;
        require(!(huge && chooses), "--huge is a run of its own, and takes no choice of contenders or shapes");
        if (!huge) {
            sizes.forEach(Limits::checkSize);
        }
        if (board != null) {
            Limits.checkBoard(board, !shapes.isEmpty() || !sizes.isEmpty());
        }
    }

    /** The Java files of a folder, in the order of their names. */
    public static List<Path> rungsIn(Path folder) throws IOException {
        require(Files.isDirectory(folder), folder + ": is no folder, and --ladder takes a folder of solutions");
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> rungs = files.filter(
                            file -> String.valueOf(file.getFileName()).matches("[^.].*\\.java"))
                    .sorted()
                    .toList();
            require(rungs.size() > 1, folder + ": a ladder needs at least two Java files");
            return rungs;
        }
    }

    boolean needsPeers() {
        return peers
                || Stream.concat(contenders.stream(), Stream.ofNullable(reference))
                        .anyMatch(Contenders.PEERS::contains);
    }

    Effort effort(Plan plan) {
        return Effort.of(plan.scope(), seed, timeoutSeconds == null ? null : Duration.ofSeconds(timeoutSeconds));
    }

    int @Nullable [][] field() {
        return board == null ? null : board.field();
    }

    Plan plan(List<Entrant> entrants) {
        Plan.Scope scope = huge ? Plan.Scope.HUGE : full ? Plan.Scope.FULL : Plan.Scope.QUICK;
        List<String> named = contenders.isEmpty() && !ladder.isEmpty() && !full ? Plan.BFS_AND_DEFAULT : contenders;
        int[][] field = field();
        return field == null
                ? new Plan(
                        scope,
                        peers,
                        named,
                        shapes.stream().map(Shape::name).toList(),
                        isWholeQuickRace() ? List.of(WHOLE_QUICK_RACE) : sizes,
                        entrants,
                        rungs(),
                        reference)
                : new Plan(
                        scope,
                        peers,
                        named,
                        List.of(Workloads.USER_BOARD),
                        List.of(new Size(field.length, field[0].length)),
                        entrants,
                        rungs(),
                        reference);
    }

    RunFacts facts(Plan plan, Jvm jvm) throws IOException {
        List<byte[]> sources = new ArrayList<>();
        for (Path file : solutionFiles) {
            sources.add(Files.readAllBytes(file));
        }
        String inputs = board == null && sources.isEmpty() ? null : hash(field(), sources.toArray());
        return new RunFacts(
                RunFacts.VERSION,
                RecordedCommand.of(arguments),
                plan.scope() + " " + hash(plan.cases().toString(), forks, reference, profilers),
                LocalDate.now(ZoneOffset.UTC).toString(),
                ThisMachine.commit(),
                seed,
                ThisMachine.describe(),
                ThisMachine.jvm(),
                jvm.facts().flags(),
                false,
                board == null ? null : String.valueOf(Path.of(board.name()).getFileName()),
                inputs,
                jvm.facts().overflowSide(),
                List.of(),
                List.of(),
                reference,
                profilers,
                rungs(),
                List.of());
    }

    private List<String> rungs() {
        return Entrants.labels(solutionFiles).subList(0, ladder.size());
    }

    private boolean isWholeQuickRace() {
        return !full && !huge && forks == null && contenders.isEmpty() && shapes.isEmpty() && sizes.isEmpty();
    }

    private static String hash(@Nullable Object... parts) {
        return Integer.toHexString(Arrays.deepHashCode(parts));
    }
}

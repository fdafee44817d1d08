package org.sweepbench.runner;

import static org.sweepbench.boards.message.BadInputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Shape;
import org.sweepbench.boards.message.Text;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.results.RunFacts;

/**
 * The options of {@code compare}, which are refused here if they do not fit together. An empty list or a null means that
 * the user did not choose.
 *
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
        @Nullable Integer forks,
        long seed,
        List<String> jvmArgs,
        @Nullable Integer timeoutSeconds,
        Path out,
        List<String> arguments) {
    private static final long MOST_CELLS = 1L << 30;

    public Request {
        contenders = contenders.stream().map(String::strip).toList();
        List<String> known = Contenders.all();
        for (String name : contenders) {
            require(
                    known.contains(name),
                    "no strategy is named " + Text.quote(name) + "; choose from " + String.join(", ", known));
        }
        require(forks == null || forks >= 1, "--forks must be at least 1");
        require(timeoutSeconds == null || timeoutSeconds >= 1, "--timeout must be at least 1");
        require(
                board == null || (shapes.isEmpty() && sizes.isEmpty()),
                "--board has its own shape and size, so it does not go with --shape or --size");
        boolean chooses = full
                || peers
                || board != null
                || !shapes.isEmpty()
                || !contenders.isEmpty()
                || !solutionFiles.isEmpty();
        require(!(huge && chooses), "--huge is a run of its own, and takes no choice of contenders or shapes");
        for (Size size : sizes) {
            require(
                    huge || size.cells() <= MOST_CELLS,
                    "size " + size + " is past the limit of " + Text.count(MOST_CELLS, "cell")
                            + " for an int[][]; see --huge");
        }
        if (board != null) {
            require(
                    Workloads.largestOpening(board.field()).opens() > 0,
                    board.name() + ": has no hidden zero, so there is no opening to race on");
        }
    }

    int @Nullable [][] field() {
        return board == null ? null : board.field();
    }

    Plan plan(List<Entrant> entrants) {
        Plan.Scope scope = huge ? Plan.Scope.HUGE : full ? Plan.Scope.FULL : Plan.Scope.QUICK;
        int[][] field = field();
        return field == null
                ? new Plan(
                        scope,
                        peers,
                        contenders,
                        shapes.stream().map(Shape::name).toList(),
                        sizes,
                        entrants)
                : new Plan(
                        scope,
                        peers,
                        contenders,
                        List.of(Workloads.USER_BOARD),
                        List.of(new Size(field.length, field[0].length)),
                        entrants);
    }

    RunFacts facts(Plan plan, Effort effort) throws IOException {
        List<byte[]> sources = new ArrayList<>();
        for (Path file : solutionFiles) {
            sources.add(Files.readAllBytes(file));
        }
        String inputs = board == null && sources.isEmpty() ? null : hash(field(), sources.toArray());
        return new RunFacts(
                RunFacts.VERSION,
                RecordedCommand.of(arguments),
                plan.scope() + " " + hash(plan.cases().toString(), effort.toString(), inputs),
                LocalDate.now(ZoneOffset.UTC).toString(),
                ThisMachine.commit(),
                seed,
                ThisMachine.describe(),
                ThisMachine.jvm(),
                jvmArgs,
                false,
                board == null ? null : String.valueOf(Path.of(board.name()).getFileName()),
                inputs,
                RecursionProbe.overflowSide(jvmArgs).orElse(null),
                List.of(),
                List.of());
    }

    private static String hash(@Nullable Object... parts) {
        return Integer.toHexString(Arrays.deepHashCode(parts));
    }
}

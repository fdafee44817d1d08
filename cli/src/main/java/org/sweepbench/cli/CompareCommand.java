package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.UserInputs;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Shape;
import org.sweepbench.cli.io.BadInputException;
import org.sweepbench.cli.io.OutputFiles;
import org.sweepbench.cli.io.TempFolder;
import org.sweepbench.cli.io.Text;
import org.sweepbench.cli.results.Results;
import org.sweepbench.cli.results.RunFacts;
import org.sweepbench.cli.run.CaseRunner;
import org.sweepbench.cli.run.Comparison;
import org.sweepbench.cli.run.Effort;
import org.sweepbench.cli.run.PeersJar;
import org.sweepbench.cli.run.Plan;
import org.sweepbench.cli.run.Progress;
import org.sweepbench.cli.run.RecursionProbe;
import org.sweepbench.cli.run.ThisMachine;
import org.sweepbench.cli.run.UserRow;
import org.sweepbench.cli.run.WorkCounter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = {
            "Races the strategies with JMH, and writes a report.",
            "By default every strategy clicks the six large shapes at 2048x2048, in about 4 minutes. Run nothing else meanwhile. Ctrl-C keeps what was measured."
        },
        footer = {
            "%nExamples:",
            "  sweepbench compare",
            "  sweepbench compare --strategy bfs-deque,adaptive --shape spiral --size 256,1024 --forks 3",
            "  sweepbench compare --board game.mbf --with MySolution.java",
            "  sweepbench compare --full --peers --out results"
        })
final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--full",
            description = "Measure everything, with 3 forks, in about 90 minutes. Repeat the command to resume it.")
    private boolean full;

    @Option(names = "--huge", description = "Measure only the packed board at 4096 and 65536 a side, in a 2 GiB heap.")
    private boolean huge;

    @Option(names = "--peers", description = "Add OpenCV and ImageJ.")
    private boolean peers;

    @Option(
            names = "--strategy",
            split = ",",
            paramLabel = "NAME",
            completionCandidates = RowNames.class,
            description = "Only these rows: ${COMPLETION-CANDIDATES}.")
    private List<String> strategies = new ArrayList<>();

    @Option(
            names = "--shape",
            split = ",",
            paramLabel = "NAME",
            completionCandidates = ShapeNames.class,
            description = "Only these shapes: ${COMPLETION-CANDIDATES}, or density-P for P percent of mines.")
    private List<Shape> shapes = new ArrayList<>();

    @Option(names = "--size", split = ",", paramLabel = "N", description = "These sizes, each a side or ROWSxCOLS.")
    private List<Size> sizes = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "FILE",
            description = "Race on the largest opening of this board, in place of the shapes.")
    private @Nullable String boardFile;

    @Option(
            names = "--with",
            paramLabel = "FILE.java",
            description = "Check your own click method or RevealStrategy, and race it as one more row. Repeatable.")
    private List<Path> solutionFiles = new ArrayList<>();

    @Option(
            names = "--forks",
            paramLabel = "N",
            description = "JVMs for each case. One gives a provisional result, and 3 or more give useful intervals.")
    private @Nullable Integer forks;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the random boards. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARG",
            description = "A flag for the measured JVMs, such as -XX:+UseParallelGC. Repeatable.")
    private List<String> jvmArgs = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Give up on a case after this long. Default: a minute a fork, and more for large boards.")
    private @Nullable Integer timeout;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: ${DEFAULT-VALUE}.")
    private Path out = ReportCommand.DEFAULT_FOLDER;

    @Mixin
    private BoardOptions boardOptions;

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        checkOptions();
        boolean needsPeers = peers || !Collections.disjoint(strategies, Contenders.PEERS);
        List<Path> classPath = needsPeers ? List.of(PeersJar.find()) : List.of();
        int[][] board = boardFile == null ? null : readBoard(boardFile);
        try (TempFolder temp = new TempFolder()) {
            UserInputs inputs = new UserInputs(temp.path());
            if (board != null) {
                inputs.putBoard(board);
            }
            List<UserRow> solutions =
                    Entrants.admit(solutionFiles, inputs, terminal).orElse(null);
            if (solutions == null) {
                return Sweepbench.VERDICT_AGAINST;
            }
            Plan plan = plan(board, solutions);
            require(!plan.cases().isEmpty(), "--full has no case with those rows and shapes");
            Effort effort = Effort.of(plan.scope(), forks, seed, jvmArgs);
            Comparison comparison = new Comparison(out, facts(plan, effort, board));
            OutputFiles.checkFolder(out);
            int resumed = comparison.resume();
            if (resumed > 0) {
                terminal.err().println("resuming after " + Text.count(resumed, "measured case"));
            }
            comparison.run(
                    plan.cases(),
                    new CaseRunner(
                            effort, inputs, solutions, classPath, timeout == null ? null : Duration.ofSeconds(timeout)),
                    new WorkCounter(seed, board),
                    new Progress(terminal.err(), terminal.interactive(), effort),
                    () -> ReportCommand.publish(Results.read(List.of(out), terminal::warn), null, out, terminal));
            return comparison.succeeded() ? Sweepbench.DONE : Sweepbench.FAILED;
        }
    }

    private void checkOptions() {
        strategies.replaceAll(String::strip);
        List<String> known = Contenders.all();
        for (String name : strategies) {
            require(
                    known.contains(name),
                    "no strategy is named " + Text.quote(name) + "; choose from " + String.join(", ", known));
        }
        require(forks == null || forks >= 1, "--forks must be at least 1");
        require(timeout == null || timeout >= 1, "--timeout must be at least 1");
        require(
                boardFile == null || (shapes.isEmpty() && sizes.isEmpty()),
                "--board has its own shape and size, so it does not go with --shape or --size");
        require(
                !huge
                        || !(full
                                || peers
                                || boardFile != null
                                || !shapes.isEmpty()
                                || !strategies.isEmpty()
                                || !solutionFiles.isEmpty()),
                "--huge is a run of its own, and takes no choice of rows or shapes");
        for (Size size : sizes) {
            require(
                    huge || size.cells() <= 1L << 30,
                    "size " + size + " is past the limit of " + Text.count(1L << 30, "cell")
                            + " for an int[][]; see --huge");
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new BadInputException(otherwise);
        }
    }

    private int[][] readBoard(String file) {
        int[][] board = boardOptions.readOne(file, terminal).field();
        require(
                Workloads.largestOpening(board).opens() > 0,
                file + ": has no hidden zero, so there is no opening to race on");
        return board;
    }

    private Plan plan(int @Nullable [][] board, List<UserRow> solutions) {
        Plan.Scope scope = huge ? Plan.Scope.HUGE : full ? Plan.Scope.FULL : Plan.Scope.QUICK;
        return board == null
                ? new Plan(
                        scope,
                        peers,
                        strategies,
                        shapes.stream().map(Shape::name).toList(),
                        sizes,
                        solutions)
                : new Plan(
                        scope,
                        peers,
                        strategies,
                        List.of(Workloads.USER_BOARD),
                        List.of(new Size(board.length, board[0].length)),
                        solutions);
    }

    private RunFacts facts(Plan plan, Effort effort, int @Nullable [][] board) throws IOException {
        String inputs = hashOfInputs(board);
        String settings = plan.scope() + " " + hash(plan.cases().toString(), effort.toString(), inputs);
        return new RunFacts(
                RunFacts.VERSION,
                RecordedCommand.of(spec.root().commandLine().getParseResult().originalArgs()),
                settings,
                LocalDate.now(ZoneOffset.UTC).toString(),
                ThisMachine.commit(),
                seed,
                ThisMachine.describe(),
                ThisMachine.jvm(),
                jvmArgs,
                false,
                boardFile == null ? null : String.valueOf(Path.of(boardFile).getFileName()),
                inputs,
                RecursionProbe.overflowSide(jvmArgs).orElse(null),
                List.of(),
                List.of());
    }

    private @Nullable String hashOfInputs(int @Nullable [][] board) throws IOException {
        List<byte[]> sources = new ArrayList<>();
        for (Path file : solutionFiles) {
            sources.add(Files.readAllBytes(file));
        }
        return board == null && sources.isEmpty() ? null : hash(board, sources.toArray());
    }

    private static String hash(@Nullable Object... parts) {
        return Integer.toHexString(Arrays.deepHashCode(parts));
    }

    static final class RowNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Contenders.all().iterator();
        }
    }

    static final class ShapeNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Shape.names().iterator();
        }
    }
}

package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.Shape;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.reports.Report;
import org.sweepbench.reports.ReportFiles;
import org.sweepbench.runner.Comparison;
import org.sweepbench.runner.Progress;
import org.sweepbench.runner.Reporter;
import org.sweepbench.runner.Request;
import org.sweepbench.runner.UserBoards;
import org.sweepbench.runner.UserSolutions;
import org.sweepbench.runner.forks.Profilers;
import org.sweepbench.runner.machine.JvmSpec;
import org.sweepbench.runner.plan.Choices;
import org.sweepbench.runner.plan.Choices.Scope;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = {
            "Races the strategies with JMH, and writes a report.",
            "By default every strategy clicks the six large shapes at 1000x1000, in 3 minutes. Run nothing else meanwhile. Ctrl-C keeps the rounds that were finished."
        },
        footer = {
            "%nExamples:",
            "  sweepbench compare",
            "  sweepbench compare --strategy bfs-deque,adaptive --shape spiral --size 250,1000 --forks 3",
            "  sweepbench compare --board game.mbf --with MySolution.java",
            "  sweepbench compare --board scans --board Berlin.map --peers",
            "  sweepbench compare --with examples/spellings --jvm /opt/jdk-25",
            "  sweepbench compare --jvm -XX:+UseParallelGC --jvm /opt/jdk-25",
            "  sweepbench compare --full --peers --out my-run"
        })
final class CompareCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Duration profiledIteration;

    @Spec
    private CommandSpec spec;

    @Option(names = "--full", description = "Measure everything, in 75 minutes. Repeat the command to resume it.")
    private boolean full;

    @Option(names = "--classics", description = "Find where each of the four classics wins, and why, in 10 minutes.")
    private boolean classics;

    @Option(names = "--huge", description = "Measure only the packed board at 4000 and 65000 a side, in a 2 GiB heap.")
    private boolean huge;

    @Option(names = "--peers", description = "Add OpenCV, Leptonica and ImageJ.")
    private boolean peers;

    @Option(
            names = "--strategy",
            split = ",",
            paramLabel = "NAME",
            completionCandidates = ContenderNames.class,
            description = "Only these contenders: ${COMPLETION-CANDIDATES}, or the name of a --with solution.")
    private List<String> strategies = new ArrayList<>();

    @Option(
            names = "--shape",
            split = ",",
            paramLabel = "NAME",
            completionCandidates = ShapeNames.class,
            description = "Only these shapes: ${COMPLETION-CANDIDATES}, or density-P for P percent of mines.")
    private List<Shape> shapes = new ArrayList<>();

    @Option(
            names = "--size",
            split = ",",
            paramLabel = "N",
            description = "These sizes, each a side or ROWSxCOLS. Default: 1000.")
    private List<Size> sizes = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "FILE_OR_FOLDER",
            description =
                    "Race on the largest opening of this board, or of each in this folder, in place of the shapes (beside them with --full). Repeatable.")
    private List<String> boardFiles = new ArrayList<>();

    @Option(
            names = "--with",
            paramLabel = "FILE_OR_FOLDER",
            description =
                    "Check your own click method, RevealStrategy or Contender, and race it too. A folder gives all its Java files. Repeatable.")
    private List<Path> solutions = new ArrayList<>();

    @Option(
            names = "--ladder",
            paramLabel = "DIR",
            description =
                    "Race a folder of solutions, such as examples/ladder, and show what each gains on the one before it.")
    private @Nullable Path ladder;

    @Option(
            names = "--forks",
            paramLabel = "N",
            description = "The rounds, each a fresh JVM for each contender. Default: as many as fit in the time.")
    private @Nullable Integer forks;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the random boards. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARG",
            description = "A flag for the measured JVMs, such as -XX:+UseParallelGC. Repeatable.")
    private List<String> jvmArgs = new ArrayList<>();

    @Option(
            names = "--jvm",
            paramLabel = "SPEC",
            description =
                    "Also race on this JVM: a JDK's folder, flags, or a folder and then flags, in one argument. Repeatable.")
    private List<String> otherJvms = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description =
                    "Give up on a case when one JVM has worked this long on it. Default: a minute, and more for large boards.")
    private @Nullable Integer timeout;

    @Option(
            names = "--reference",
            paramLabel = "NAME",
            description = "The contender that ratios are taken against. Default: bfs-deque.")
    private @Nullable String reference;

    @Option(
            names = "--prof",
            paramLabel = "NAME",
            description =
                    "After the rounds, run each case under this JMH profiler, such as stack or jfr, into profiles/, and report the hottest methods. Repeatable.")
    private List<String> profilers = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: ${DEFAULT-VALUE}.")
    private Path out = ReportCommand.DEFAULT_FOLDER;

    @Option(
            names = "--replace",
            description =
                    "Delete the folder's earlier run, and write over files in the way. Default: move that run to earlier/.")
    private boolean replace;

    @Mixin
    private TrustOption trust;

    @Mixin
    private BoardOptions boardOptions;

    CompareCommand(Terminal terminal, Duration profiledIteration) {
        this.terminal = terminal;
        this.profiledIteration = profiledIteration;
    }

    @Override
    public Integer call() throws IOException {
        Request request = request();
        ReportFiles report = new ReportFiles(out);
        OutputFiles.check(
                Stream.concat(ReportCommand.resultFilesIn(out), report.possible().stream())
                        .toList(),
                Stream.concat(
                                request.boards().files().stream().flatMap(BoardOptions::fileOf),
                                request.solutions().files().stream())
                        .toList());
        if (!replace) {
            report.requireRoom();
        }
        Progress progress = new Progress(terminal.err(), terminal.interactive(), terminal::warn);
        return Comparison.run(request, progress, new FolderReporter()) ? Sweepbench.DONE : Sweepbench.FAILED;
    }

    /** What the options ask for. */
    Request request() throws IOException {
        BadInputException.require(
                Collections.frequency(List.of(full, classics, huge), true) <= 1,
                "choose one of --full, --classics and --huge");
        Choices choices = new Choices(
                full ? Scope.FULL : classics ? Scope.CLASSICS : huge ? Scope.HUGE : Scope.QUICK,
                peers,
                strategies.stream().map(String::strip).toList(),
                shapes.stream().map(Shape::name).toList(),
                sizes,
                reference);
        return new Request(
                choices,
                new UserBoards(boardFiles, file -> boardOptions.readOne(file, terminal)),
                UserSolutions.at(solutions, ladder, trust.given),
                forks,
                seed,
                jvmArgs,
                otherJvms.stream().map(JvmSpec::parse).toList(),
                timeout == null ? null : Duration.ofSeconds(timeout),
                new Profilers(profilers, profiledIteration),
                out,
                replace,
                spec.root().commandLine().getParseResult().originalArgs());
    }

    private final class FolderReporter implements Reporter {
        @Override
        public List<Path> files() {
            return new ReportFiles(out).own();
        }

        @Override
        public void preview() {
            terminal.err().print(Report.preview(out));
            terminal.err().flush();
        }

        @Override
        public void publish() {
            ReportCommand.publish(
                    Report.of(List.of(out), Report.View.WHOLE, null, 0, terminal::warn), out, replace, terminal);
        }
    }

    static final class ContenderNames implements Iterable<String> {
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

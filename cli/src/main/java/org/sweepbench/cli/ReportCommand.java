package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.reports.Report;
import org.sweepbench.reports.ReportFiles;
import org.sweepbench.results.files.JmhReader;
import org.sweepbench.results.files.RunFile;
import org.sweepbench.runner.EarlierRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = {
            "Writes a report from saved results.",
            "Several files merge into one report, with a part for each machine."
        },
        footer = {
            "%nExamples:",
            "  sweepbench report results/jmh.json --out site",
            "  sweepbench report results --strategy bfs-deque,dfs-stack --shape open --out slide",
            "  sweepbench report new/jmh.json --baseline old/jmh.json --threshold 5",
            "%nWith --baseline, the exit status is 0 if every contender is shown to be within the threshold, 1 on a regression or a lost case, and 4 if the runs cannot tell."
        })
final class ReportCommand implements Callable<Integer> {
    static final Path DEFAULT_FOLDER = Path.of("results", "local");

    private final Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "RESULT.json",
            description = "JMH's JSON, from compare or from benchmarks.jar -rf json, or compare's folder.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--baseline",
            paramLabel = "OLD.json",
            description = "Show each change since this run, and exit with the gate's verdict.")
    private @Nullable Path baseline;

    @Option(names = "--threshold", paramLabel = "PERCENT", description = "The slowdown that is tolerated. Default: 10.")
    private double threshold = 10;

    @Option(
            names = "--reference",
            paramLabel = "NAME",
            description = "The contender that ratios are taken against. Default: the run's own, or bfs-deque.")
    private @Nullable String reference;

    @Option(names = "--strategy", split = ",", paramLabel = "NAME", description = "Report only these contenders.")
    private List<String> strategies = new ArrayList<>();

    @Option(
            names = "--shape",
            split = ",",
            paramLabel = "NAME",
            description = "Report only these shapes, or boards of yours.")
    private List<String> shapes = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: ${DEFAULT-VALUE}.")
    private Path out = DEFAULT_FOLDER;

    @Option(names = "--replace", description = "Write over files in the way that are not an earlier report's.")
    private boolean replace;

    ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        BadInputException.require(threshold >= 0, "--threshold must be 0 or more");
        OutputFiles.check(
                new ReportFiles(out).possible(),
                Stream.concat(files.stream(), Stream.ofNullable(baseline))
                        .flatMap(given -> Stream.concat(
                                Stream.of(given),
                                resultFilesIn(Files.isDirectory(given) ? given : given.resolveSibling(""))))
                        .toList());
        Report report =
                Report.of(files, new Report.View(reference, strategies, shapes), baseline, threshold, terminal::warn);
        moveAsideAnyOtherRun();
        publish(report, out, replace, terminal);
        return switch (report.status()) {
            case PASSED -> Sweepbench.DONE;
            case FAILED -> Sweepbench.VERDICT_AGAINST;
            case UNDECIDED -> Sweepbench.UNDECIDED;
        };
    }

    /** A folder's report is always that of its own run, and of no other. */
    private void moveAsideAnyOtherRun() throws IOException {
        EarlierRun earlier = EarlierRun.in(out).orElse(null);
        if (earlier == null || files.stream().allMatch(earlier::isAt)) {
            return;
        }
        BadInputException.require(
                Stream.concat(files.stream(), Stream.ofNullable(baseline)).noneMatch(earlier::isAt),
                out
                        + ": holds one of the runs that this report reads, and a folder keeps only its own run's report; choose another --out");
        ReportFiles report = new ReportFiles(out);
        if (!replace) {
            report.requireRoom();
        }
        terminal.err().println("moved the folder's earlier run to " + earlier.moveAside(report.own()));
    }

    static Stream<Path> resultFilesIn(Path folder) {
        return Stream.of(JmhReader.FILE_NAME, RunFile.NAME).map(folder::resolve);
    }

    static void publish(Report report, Path folder, boolean replace, Terminal terminal) {
        terminal.out().print(report.writeTo(folder, replace).text());
        terminal.out().flush();
        terminal.err().println("wrote " + folder.resolve("REPORT.md") + ", report.html and results.csv");
    }
}

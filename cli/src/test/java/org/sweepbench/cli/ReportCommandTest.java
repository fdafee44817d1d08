package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.cli.io.Json;
import org.sweepbench.cli.io.OutputFiles;
import org.sweepbench.cli.report.Report;
import org.sweepbench.cli.results.Results;

/** Reports from made-up timings, whose right answers are known. */
class ReportCommandTest {
    @TempDir
    Path folder;

    private static Map<String, Object> result(String strategy, String shape, int size, Object... forkMillis) {
        return Map.of(
                "benchmark",
                "org.sweepbench.bench.LargeClick.click",
                "mode",
                "avgt",
                "jdkVersion",
                "17",
                "params",
                Map.of("strategy", strategy, "shape", shape, "size", "" + size),
                "primaryMetric",
                Map.of(
                        "scoreUnit",
                        "ms/op",
                        "rawData",
                        Stream.of(forkMillis).map(mean -> List.of(mean, mean)).toList()),
                "secondaryMetrics",
                Map.of("·gc.alloc.rate.norm", Map.of("score", 2500)));
    }

    private Path file(String name, Object... results) {
        OutputFiles.write(folder.resolve(name), Json.pretty(results));
        return folder.resolve(name);
    }

    private String report(Object... args) throws IOException {
        Ran ran = Ran.run(Stream.concat(Stream.of("report", "--out", folder.resolve("out")), Stream.of(args))
                .toArray());
        assertThat(ran.status()).as(ran.err()).isZero();
        return Files.readString(folder.resolve("out/REPORT.md"));
    }

    /** The relative errors are 5.77% each, so the interval is 10 × exp(±2.776 × 0.0816) on four degrees of freedom. */
    @Test
    void ratiosHaveIntervalsFromForkMeansAndNoiseIsATie() throws IOException {
        String report = report(file(
                "a.json",
                result("bfs-deque", "open", 64, 90, 100, 110),
                result("scanline", "open", 64, 9, 10, 11),
                result("bitboard", "open", 64, 7, 11, 15)));
        assertThat(report)
                .contains("10.0× (7.97–12.5)", "scanline ties for fastest with bitboard", "11.0 ms ±90% †", "2.50 kB")
                .doesNotContain("Provisional");
    }

    @Test
    void aHugeGapInTooMuchNoiseIsUnclearAndNoTie() throws IOException {
        String report =
                report(file("a.json", result("bfs-deque", "open", 64, 150, 530), result("scanline", "open", 64, 5, 6)));
        assertThat(report)
                .contains("unclear: 61.8×", "the fastest strategy is scanline")
                .doesNotContain("tie:");
    }

    @Test
    void theAnswerFollowsTheData() throws IOException {
        String report = report(file(
                "a.json",
                result("bfs-deque", "open", 64, 1),
                result("adaptive", "open", 64, 4),
                result("scanline", "open", 64, "NaN")));
        assertThat(report)
                .contains(
                        "the fastest strategy is bfs-deque",
                        "4.00× as fast as adaptive",
                        "Provisional",
                        "an unknown machine")
                .doesNotContain("tie:", "scanline");
    }

    @Test
    void theExponentIsFittedAgainstCells() throws IOException {
        String report = report(file(
                "a.json",
                result("adaptive", "open", 10, 1),
                result("adaptive", "open", 20, 4),
                result("dfs-stack", "open", 10, 1),
                result("dfs-stack", "open", 20, 16)));
        assertThat(report).contains("| adaptive | 1.00 |", "| dfs-stack | 2.00 |");
    }

    @Test
    void theSameInputGivesTheSameBytes() throws IOException {
        Path input = file("a.json", result("bfs-deque", "open", 64, 5, 6), result("adaptive", "open", 64, 1, 2));
        report(input);
        String first = Files.readString(folder.resolve("out/report.html"));
        report(input);
        assertThat(folder.resolve("out/report.html")).hasContent(first);
        assertThat(first).contains("data:image/svg+xml").doesNotContain("charts/", "http:", "https:");
    }

    @Test
    void unknownMachinesNeverShareARatio() throws IOException {
        String report = report(
                file("a.json", result("bfs-deque", "open", 64, 77)), file("b.json", result("adaptive", "open", 64, 1)));
        assertThat(report).contains("Part 1 of 2", "Part 2 of 2").doesNotContain("77.0×");
    }

    @Test
    void aPlantedSlowdownIsARegressionAndNoiseIsNot() {
        Path old = file("old.json", result("adaptive", "open", 64, 10, 11, 9.5));
        Ran slower = Ran.run(
                "report",
                file("slow.json", result("adaptive", "open", 64, 20, 22, 19)),
                "--baseline",
                old,
                "--out",
                folder);
        assertThat(slower.status()).isEqualTo(1);
        assertThat(slower.out()).contains("REGRESSION", "2.00x");
        assertThat(slower.err()).contains("machine is unknown");
        assertThat(Ran.run(
                                "report",
                                file("same.json", result("adaptive", "open", 64, 11.5, 10, 12)),
                                "--baseline",
                                old,
                                "--out",
                                folder)
                        .status())
                .isZero();
        Ran.run("report", file("one.json", result("adaptive", "open", 64, 20)), "--baseline", old, "--out", folder)
                .assertRefused("one fork");
    }

    /** On four degrees of freedom, 1.15× has t = 4.3 and 2× has t = 5.7. One case needs 2.8, and fifty need 8.6. */
    @ParameterizedTest
    @CsvSource({
        "1.15, 0.04,  1, REGRESSION",
        "1.15, 0.04, 50, 'slower, perhaps by chance'",
        "2.00, 0.15, 50, REGRESSION",
        "1.08, 0.01,  1, 'slower, within the threshold'",
        "0.50, 0.04,  1, faster"
    })
    void aRegressionIsSignificantAndPastTheThreshold(double slowdown, double spread, int cases, String verdict) {
        Function<Double, Object[]> run = first -> IntStream.rangeClosed(1, cases)
                .mapToObj(size -> {
                    double mean = size == 1 ? first : 1;
                    return result("adaptive", "open", size, mean * (1 - spread), mean, mean * (1 + spread));
                })
                .toArray();
        Path old = file("old.json", run.apply(1.0));
        Ran ran = Ran.run("report", file("new.json", run.apply(slowdown)), "--baseline", old, "--out", folder);
        assertThat(ran.out()).containsPattern("open 1x1 +" + verdict);
        assertThat(ran.status()).isEqualTo(verdict.equals("REGRESSION") ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                     | is empty
            []                                                     | holds no result
            [{"benchmark": "org.sw                                 | truncated
            {"name": "package"}                                    | not JMH's JSON
            a,b                                                    | not JSON
            [{"benchmark": "com.other.B.m", "primaryMetric": {}}]  | not a Sweepbench benchmark
            """)
    void aBadFileGetsAClearMessage(String content, String message) throws IOException {
        Ran.run("report", Files.writeString(folder.resolve("bad.json"), content), "--out", folder)
                .assertRefused("bad.json", message);
    }

    /** Users keep their results. A new version of a format adds a folder here, and never changes an old one. */
    @Test
    void resultsOfVersion1OpenWhole() throws IOException {
        assertThat(report("src/test/resources/stored/version-1"))
                .contains("840 ms", "8.43 ms", "403 MB", "150,945,796", "8,191", "81×81")
                .contains("AMD EPYC (Zen 3), 2 cores", "8e421a6", "--forks 2", "did not finish within 1 s");
        assertThat(Files.readAllLines(folder.resolve("out/results.csv")).get(0))
                .startsWith(
                        "benchmark,strategy,shape,size,rows,cols,forks,ns_per_op,error_ns,noisy,fork_means_ns,cells_per_op,ns_per_cell,bytes_per_op,speedup_vs_bfs_deque,speedup_low,speedup_high,cells_opened,cells_read,cells_written,peak_frontier,failure,machine,jvm,jvm_args,commit,seed,format_version");
    }

    @Test
    void resultsOfALaterVersionAreRefused() throws IOException {
        Files.writeString(folder.resolve("run.json"), "{\"version\": 99}");
        Ran.run("report", file("jmh.json", result("adaptive", "open", 64, 1)), "--out", folder)
                .assertRefused("version 99", "later Sweepbench");
    }

    @Test
    void theReadmeAndTheCommittedReportComeFromThePublishedRun() throws IOException {
        Path results = Path.of("../results");
        String headline =
                Report.headline(Results.read(List.of(results), warning -> {}).get(0));
        assertThat(Files.readString(Path.of("../README.md"))).contains(headline);
        assertThat(Files.readString(results.resolve("REPORT.md"))).contains(headline);
    }
}

package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Round;
import org.sweepbench.results.Run;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.files.Json;
import org.sweepbench.results.files.RunFile;

/** JMH files with made-up timings, whose right answers are known, and the reports of them. */
abstract class MadeUpResults {
    @TempDir
    Path folder;

    final List<String> warnings = new ArrayList<>();

    static Map<String, Object> result(String strategy, String shape, int size, Object... forkMillis) {
        return new HashMap<>(Map.of(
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
                Map.of("·gc.alloc.rate.norm", Map.of("score", 2500))));
    }

    Path file(String name, Object... results) {
        OutputFiles.write(folder.resolve(name), Json.pretty(results));
        return folder.resolve(name);
    }

    /** The Markdown of their report. No chart is drawn. */
    String report(Path... files) throws IOException {
        draft(null, null, files);
        return markdown();
    }

    /** The same, for a test that reads a chart or the HTML, or is about the folder's files. */
    String fullReport(Path... files) throws IOException {
        publish(null, null, false, files);
        return markdown();
    }

    /** Writes only the Markdown and the CSV, since the charts take most of a report's time. */
    Report draft(String reference, Path baseline, Path... files) {
        Report report = reportOf(reference, baseline, files);
        OutputFiles.write(folder.resolve("out/REPORT.md"), report.page().markdown());
        OutputFiles.write(folder.resolve("out/results.csv"), report.csv());
        return report;
    }

    private Report reportOf(String reference, Path baseline, Path... files) {
        return Report.of(List.of(files), new Report.View(reference, List.of(), List.of()), baseline, 10, warnings::add);
    }

    Report publish(String reference, Path baseline, boolean replace, Path... files) {
        return reportOf(reference, baseline, files).writeTo(folder.resolve("out"), replace);
    }

    String markdown() throws IOException {
        return Files.readString(folder.resolve("out/REPORT.md"));
    }

    String terminalText(Path file) {
        return draft(null, null, file).text();
    }

    static void assertRefused(ThrowingCallable call, String... words) {
        assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContainingAll(words);
    }

    static Map<String, Object> as(Benchmark benchmark, Map<String, Object> result) {
        result.put("benchmark", benchmark.jmhName());
        return result;
    }

    /** A folder as {@code compare} leaves it, with these rounds. */
    Path paired(String name, List<Round> rounds, Object... results) {
        Path run = run(name, "1", null, results);
        return with("rounds", rounds, run);
    }

    static Path ofBuild(String build, Path run) {
        return with("build", build, run);
    }

    /** Sets one key of a folder's {@code run.json}. */
    static Path with(String key, Object value, Path run) {
        Path facts = run.resolve("run.json");
        OutputFiles.write(facts, Json.pretty(((ObjectNode) Json.read(facts)).putPOJO(key, value)));
        return run;
    }

    /** A round on the open 64×64 board. */
    static Round round(String started, Double controlMillis, String... contenders) {
        Task task = new Task(Benchmark.LARGE_CLICK, "open", new Size(64, 64));
        return new Round(
                started,
                Stream.of(contenders).map(task::by).toList(),
                controlMillis == null ? null : controlMillis * 1e6);
    }

    /** A folder with no rounds and no plan. Its machines are all of one make. */
    Path run(String name, String machineId, String inputs, Object... results) {
        RunFacts.Machine machine = new RunFacts.Machine("Abacus", 2, 8, "Linux", machineId);
        file(name + "/jmh.json", results);
        OutputFiles.write(
                folder.resolve(name + "/run.json"),
                RunFile.textOf(new Run(
                        new RunFacts(
                                "",
                                "compare",
                                "",
                                "2026-01-01",
                                "abc",
                                "abc",
                                1,
                                machine,
                                "17",
                                List.of(),
                                null,
                                inputs,
                                null,
                                null,
                                List.of(),
                                List.of(),
                                List.of(),
                                List.of()),
                        new RunLog(true, 0, List.of(), List.of(), List.of(), List.of()))));
        return folder.resolve(name);
    }

    /** A column of the latest report's CSV. */
    List<String> column(String name) throws IOException {
        CSVFormat headed = CSVFormat.RFC4180.builder().setHeader().get();
        try (CSVParser csv = CSVParser.parse(folder.resolve("out/results.csv"), UTF_8, headed)) {
            return csv.stream().map(line -> line.get(name)).toList();
        }
    }
}

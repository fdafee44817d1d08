package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.io.function.Uncheck;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.reports.render.Chart;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Round;
import org.sweepbench.results.Task;
import org.sweepbench.results.files.Json;

/** JMH files with made-up timings, whose right answers are known, and the reports of them. */
abstract class MadeUpResults {
    @TempDir
    Path folder;

    final List<String> warnings = new ArrayList<>();

    private Report latest;
    private String csv;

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

    /** The Markdown of their report. */
    String report(Path... files) {
        draft(null, null, files);
        return markdown();
    }

    /** Makes a report and writes nothing. A chart is drawn only if a test asks for it, since that takes most of the time. */
    Report draft(String reference, Path baseline, Path... files) {
        return draftOf(new Report.View(reference, List.of(), List.of()), baseline, files);
    }

    Report draftOf(Report.View view, Path baseline, Path... files) {
        latest = Report.of(List.of(files), view, baseline, 10, warnings::add);
        csv = null;
        return latest;
    }

    /** Writes their whole report into the folder {@code out}. */
    void publish(boolean replace, Path... files) {
        draft(null, null, files).writeTo(folder.resolve("out"), replace);
    }

    /** Of the latest report, as are the next three. */
    String markdown() {
        return latest.page().markdown();
    }

    String html() {
        return latest.page().html();
    }

    String csv() {
        if (csv == null) {
            csv = latest.csv();
        }
        return csv;
    }

    String chart(String name) {
        return latest.page().charts().get("charts/" + name + ".svg").svg(Chart.Width.WIDE);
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

    static Task task(String shape) {
        return new Task(Benchmark.LARGE_CLICK, shape, new Size(64, 64));
    }

    /** A round on the open 64×64 board. */
    static Round round(String started, Double controlMillis, String... contenders) {

        return new Round(
                started,
                Stream.of(contenders).map(task("open")::by).toList(),
                controlMillis == null ? null : controlMillis * 1e6);
    }

    /** A folder with no rounds and no plan. Its machines are all of one make. */
    Path run(String name, String machineId, String inputs, Object... results) {
        ObjectNode facts = (ObjectNode) Json.read(Path.of("../results/src/test/resources/made-up-run.json"));
        facts.put("inputs", inputs).withObjectProperty("machine").put("id", machineId);
        file(name + "/jmh.json", results);
        OutputFiles.write(folder.resolve(name + "/run.json"), Json.pretty(facts));
        return folder.resolve(name);
    }

    /** A column of the latest report's CSV. */
    List<String> column(String name) {
        CSVFormat headed = CSVFormat.RFC4180.builder().setHeader().get();
        return Uncheck.get(() -> CSVParser.parse(csv(), headed)).stream()
                .map(line -> line.get(name))
                .toList();
    }
}

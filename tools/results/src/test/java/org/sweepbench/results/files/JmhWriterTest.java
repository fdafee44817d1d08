package org.sweepbench.results.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkFigures;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;

class JmhWriterTest {
    private static final RunFacts FACTS =
            Json.MAPPER.convertValue(Json.read(Path.of("src/test/resources/made-up-run.json")), RunFacts.class);
    private static final JmhWriter.Vm VM = new JmhWriter.Vm("17", "VM", "17", List.of());
    private static final List<String> JVMS = List.of(Task.OWN_JVM, "JDK 25", "JDK 25 -XX:NewRatio=1");

    @TempDir
    Path folder;

    private final Map<Case, List<ForkFigures>> timings = new LinkedHashMap<>();

    @Test
    void everyForkIsReadBackAsItWasWritten() throws IOException {
        assertThat(JmhReader.forksIn(write())).isEqualTo(timings);
    }

    @Test
    void theScoresAreThoseThatJmhWouldGive() throws IOException {
        JsonNode element = Json.read(write()).get(0);
        assertThat(element.at("/primaryMetric/score").asDouble()).isEqualTo(15);
        assertThat(element.at("/primaryMetric/scorePercentiles/100.0").asDouble())
                .isEqualTo(20);
        assertThat(element.at("/secondaryMetrics/gc.count/score").asDouble()).isEqualTo(3);
    }

    /** jmh-visualizer joins an element's parameters with spaces and equals signs, and splits them there again. */
    @Test
    void everyCaseHasParametersOfItsOwnWithNoSpaceOrEqualsSign() throws IOException {
        assertThat(Json.read(write()).valueStream().map(element -> element.path("params")))
                .doesNotHaveDuplicates()
                .allSatisfy(params -> assertThat(params.valueStream().map(JsonNode::asText))
                        .hasSize(5)
                        .allMatch(value -> value.matches("[^ =]+")));
    }

    private Path write() throws IOException {
        for (String jvm : JVMS) {
            timings.put(
                    new Task(Benchmark.LARGE_CLICK, "my map.txt", new Size(2, 3), jvm).by("A"),
                    List.of(
                            new ForkFigures(10, 64, 1, 2, 0.25, 5, 0, List.of(9.0, 11.0), true),
                            new ForkFigures(20, 32, 2, 0, 0, 5, 1, List.of(20.0), false)));
        }
        return Files.writeString(
                folder.resolve("jmh.json"),
                new JmhWriter(FACTS, JVMS.stream().collect(Collectors.toMap(jvm -> jvm, jvm -> VM)), 8)
                        .textOf(timings));
    }
}

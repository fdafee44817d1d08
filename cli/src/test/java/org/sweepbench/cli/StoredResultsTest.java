package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.runner.ThisMachine;

/** Users keep their results. Each folder in {@code stored/} was written by a release, and is never changed. */
class StoredResultsTest {
    static final Path STORED = Path.of("src/test/resources/stored");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"version-1", "version-1-interrupted", "version-1-plain-jmh", "version-2"})
    void storedResultsGiveEveryCellOfTheCsvThatTheirReleaseWrote(String run) throws IOException {
        assertThat(Ran.run("report", STORED.resolve(run), "--out", folder).status())
                .isZero();
        List<List<String>> released = cells(STORED.resolve(run + "/results.csv"));
        List<List<String>> today = cells(folder.resolve("results.csv"));
        assertThat(today).hasSameSizeAs(released);
        for (int row = 0; row < released.size(); row++) {
            for (int column = 0; column < released.get(0).size(); column++) {
                String name = released.get(0).get(column);
                String was = released.get(row).get(column);
                String is = today.get(row).get(column);
                if (run.startsWith("version-1") && row > 0 && name.contains("speedup") && !was.isEmpty()) {
                    // The first release took the logarithm of the forks' mean, where the mean of their logarithms is
                    // right.
                    assertThat(Double.valueOf(is)).as(name).isCloseTo(Double.valueOf(was), withinPercentage(2));
                } else {
                    assertThat(is).as(name).isEqualTo(was);
                }
            }
        }
    }

    @Test
    void anInterruptedRunIsNotOverwrittenByAnotherBuild() throws IOException {
        PathUtils.copyDirectory(STORED.resolve("version-1-interrupted"), folder);
        Ran.run(interruptedCommand()).assertRefused("holds an interrupted run", "0e3bdec");
        assertThat(folder.resolve("jmh.json"))
                .hasSameTextualContentAs(STORED.resolve("version-1-interrupted/jmh.json"));
    }

    /** A run resumes only on its own machine and commit, so the sample is made to name these. */
    @Test
    void anInterruptedRunResumesAndKeepsItsKeys() throws IOException {
        PathUtils.copyDirectory(STORED.resolve("version-1-interrupted"), folder);
        ObjectNode facts = (ObjectNode) json("run.json");
        JsonNode measured = json("jmh.json");
        facts.put("commit", ThisMachine.commit())
                .put("jvm", ThisMachine.jvm())
                .putPOJO("machine", ThisMachine.describe());
        Files.writeString(folder.resolve("run.json"), facts.toString());

        assertThat(Ran.run(interruptedCommand()).err()).contains("resuming after 6 measured cases", "measured 7 of 7");
        assertThat(json("jmh.json")).hasSize(7).containsAll(measured);
        assertThat(keys(json("jmh.json").get(6))).containsAll(keys(measured.get(5)));
        assertThat(keys(json("run.json"))).containsAll(keys(Ran.parse(facts.toString())));
    }

    private Object[] interruptedCommand() {
        return new Object[] {
            "compare",
            "--full",
            "--strategy",
            "bfs-deque",
            "--shape",
            "open,expert",
            "--size",
            64,
            "--forks",
            1,
            "--out",
            folder
        };
    }

    private JsonNode json(String file) throws IOException {
        return Ran.parse(Files.readString(folder.resolve(file)));
    }

    /** Each key's path. Which secondary metrics JMH gives depends on whether the collector ran, so they are left out. */
    private static List<String> keys(JsonNode json) {
        List<String> keys = new ArrayList<>();
        if (json.isArray()) {
            json.forEach(element -> keys.addAll(keys(element)));
        }
        json.properties().forEach(entry -> {
            keys.add(entry.getKey());
            if (!entry.getKey().equals("secondaryMetrics")) {
                keys(entry.getValue()).forEach(key -> keys.add(entry.getKey() + "." + key));
            }
        });
        return keys;
    }

    private static List<List<String>> cells(Path csv) throws IOException {
        try (CSVParser parser = CSVParser.parse(csv, UTF_8, CSVFormat.RFC4180)) {
            return parser.stream().map(CSVRecord::toList).toList();
        }
    }
}

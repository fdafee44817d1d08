package org.sweepbench.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.files.Json;
import org.sweepbench.results.files.ResultsReader;

class ResultsTest {
    @TempDir
    Path folder;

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
        assertRefused(Files.writeString(folder.resolve("bad.json"), content), "bad.json", message);
    }

    @Test
    void resultsOfALaterVersionAreRefused() throws IOException {
        Files.copy(Path.of("src/test/resources/stored/version-3/jmh.json"), folder.resolve("jmh.json"));
        Files.writeString(folder.resolve("run.json"), "{\"version\": 99}");
        assertRefused(folder, "version 99", "later Sweepbench");
    }

    @ParameterizedTest
    @CsvSource({
        "'', version",
        "'', command",
        "/machine, cpu",
        "/rounds/0, started",
        "/rounds/0/cases/1, shape",
        "/counts/0, of"
    })
    void aKeyThatIsMissingFromRunJsonIsNamed(String place, String key) throws IOException {
        editRun(place, part -> part.remove(key));

        assertRefused(folder, "run.json", place + "/" + key + " is missing");
    }

    @Test
    void aRoundThatNamesACaseWithNoTimingIsWarnedOf() throws IOException {
        editRun("/rounds/0/cases/0", of -> of.put("shape", "Open"));
        List<String> warnings = new ArrayList<>();

        ResultsReader.read(List.of(folder), warnings::add);

        assertThat(warnings).singleElement().asString().contains("on Open 60x60", "a round in run.json");
    }

    private void editRun(String place, Consumer<ObjectNode> edit) throws IOException {
        Path stored = Path.of("src/test/resources/stored/version-3");
        Files.copy(stored.resolve("jmh.json"), folder.resolve("jmh.json"));
        JsonNode run = Json.read(stored.resolve("run.json"));
        edit.accept((ObjectNode) run.at(place));
        Files.writeString(folder.resolve("run.json"), Json.pretty(run));
    }

    private static void assertRefused(Path file, String... words) {
        assertThatThrownBy(() -> ResultsReader.read(List.of(file), warning -> {}))
                .isInstanceOf(BadInputException.class)
                .message()
                .hasLineCount(1)
                .contains(words);
    }
}

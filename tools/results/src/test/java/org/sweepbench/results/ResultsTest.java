package org.sweepbench.results;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.platform.message.BadInputException;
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

    private static void assertRefused(Path file, String... words) {
        assertThatThrownBy(() -> ResultsReader.read(List.of(file), warning -> {}))
                .isInstanceOf(BadInputException.class)
                .message()
                .hasLineCount(1)
                .contains(words);
    }
}

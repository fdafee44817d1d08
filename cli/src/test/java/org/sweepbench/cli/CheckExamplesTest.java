package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code check} says of the files in {@code examples/}. */
class CheckExamplesTest {
    private static final Path EXAMPLES = Path.of("../examples");

    @TempDir
    Path folder;

    @Test
    void theExamplesGetTheVerdictsThatTheyDescribe() throws IOException {
        try (Stream<Path> files = Files.list(EXAMPLES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        Ran ran = Ran.run("check", folder, "--json");
        assertThat(ran.jsonLines().stream()
                        .map(verdict -> Path.of(verdict.get("file").asText()).getFileName() + " "
                                + verdict.get("fault").asText()))
                .containsExactly(
                        "Bfs.java null",
                        "EveryZero.java unconnected-zeros",
                        "FlatBytes.java null",
                        "FourNeighbours.java misses-diagonals",
                        "LeetCode529.java null",
                        "MarksTooLate.java explosive",
                        "Recursive.java null");
        assertThat(ran.jsonLines().get(1).get("field")).hasToString("[[0,1,-1,1,0]]");
        assertThat(ran.jsonLines().stream().map(verdict -> verdict.get("score").asDouble()))
                .containsExactly(1.0, 0.4, 1.0, 0.2, 0.8, 0.4, 0.8);
        assertThat(ran.jsonLines().get(0).get("cost").fieldNames())
                .toIterable()
                .containsExactly("reads_per_cell", "bytes_per_cell", "time_vs_bfs");
        assertThat(ran.jsonLines().get(1).get("stages")).hasToString("""
                {"compiles":"pass","examples":"pass","small boards":"fail","large boards":"skipped","scales":"skipped"}""");
        assertThat(ran.jsonLines().get(6).get("warnings").toString())
                .containsPattern("overflows the stack on a \\d+x\\d+ board");
    }

    @Test
    void aFailureIsDrawnAndComesWithATestAsTheReadmeShows() throws IOException {
        Ran ran = Ran.run("check", EXAMPLES.resolve("EveryZero.java"));
        assertThat(ran.out())
                .contains(
                        "passes the exercise's four examples",
                        "[-2]",
                        "assertArrayEquals(expected, EveryZero.click(board, 1, 5, 0, 0));");
        assertThat(Files.readString(Path.of("../README.md")))
                .contains(ran.out()
                        .substring(ran.out().indexOf("It reveals"), ran.out().indexOf("A JUnit"))
                        .strip());
    }

    @Test
    void strictMakesAnOverflowAFailureWhateverFlagsTheEnvironmentHas() throws Exception {
        ProcessBuilder command = Ran.process(List.of(), "check", EXAMPLES.resolve("Recursive.java"), "--strict");
        command.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
        Ran ran = Ran.finish(command.start());
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("StackOverflowError at Recursive.java");
    }
}

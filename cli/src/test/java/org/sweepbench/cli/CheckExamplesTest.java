package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What {@code check} says of the files in {@code examples/}. */
class CheckExamplesTest {
    private static final Path EXAMPLES = Path.of("../examples");

    /** The one test that gives a right solution every board. */
    @Test
    void aRightSolutionEarnsEveryStage() {
        Ran ran = Ran.run("check", EXAMPLES.resolve("Bfs.java"), "--json");
        assertThat(ran.status()).isZero();
        JsonNode right = ran.jsonLines().get(0);
        assertThat(right.get("score").asDouble()).isEqualTo(1.0);
        assertThat(right.get("message").asText()).contains("1600x1600");
        assertThat(right.get("cost").fieldNames())
                .toIterable()
                .containsExactly("reads_per_cell", "bytes_per_cell", "time_vs_bfs");
        assertThat(right.get("student_id").asText()).isEmpty();
        assertThat(right.get("stages")).hasToString("""
                {"compiles":"pass","examples":"pass","small boards":"pass","large boards":"pass","scales":"pass"}""");
    }

    @Test
    void aFailureIsDrawnAndComesWithATestAsTheReadmeShows() throws IOException {
        Ran ran = Ran.checkOfSmallBoards(100, EXAMPLES.resolve("EveryZero.java"));
        assertThat(ran.out())
                .contains(
                        "passes the exercise's four examples",
                        "[-2]",
                        "small boards: fail; large boards: skipped",
                        "assertArrayEquals(expected, EveryZero.click(board, 1, 5, 0, 0));");
        assertThat(Files.readString(Path.of("../README.md")))
                .contains(ran.out()
                        .substring(ran.out().indexOf("It reveals"), ran.out().indexOf("A JUnit"))
                        .strip());
    }
}

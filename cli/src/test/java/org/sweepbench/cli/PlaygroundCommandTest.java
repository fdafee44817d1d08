package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.playground.PlaygroundPage;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;
import org.sweepbench.results.Results;
import org.sweepbench.results.files.ResultsReader;

/** What can be checked without a browser. The {@code browser} module does the rest. */
class PlaygroundCommandTest {
    @TempDir
    Path folder;

    @Test
    void thePageIsOneSmallFileThatNamesNoOther() throws IOException {
        Path page = folder.resolve("a page.html");
        assertThat(Ran.run("playground", "--out", page).status()).isZero();
        assertThat(Files.size(page)).isLessThan(1_000_000);
        assertThat(Files.readString(page)).doesNotContain("src=\"", "href=\"http", "\nimport {", "/* engine */");
        JsonNode data = dataOf(page);
        assertThat(data.at("/sources/bfs-deque/lines")
                        .valueStream()
                        .filter(JsonNode::isTextual)
                        .map(JsonNode::asText))
                .hasSizeGreaterThan(30)
                .isSubsetOf(Files.readAllLines(
                        Path.of("../engine/src/main/java/org/sweepbench/internal/textbook/BfsDeque.java")));
        Results published = ResultsReader.read(List.of(Path.of("../results")), warning -> {})
                .get(0);
        assertThat(data.at("/figures/caption").asText())
                .contains(published.conditions().describeMachine());
        assertThat(data.at("/figures/rows")
                        .valueStream()
                        .filter(row -> row.get(0).asText().equals("adaptive")))
                .singleElement()
                .satisfies(row -> assertThat(Files.readString(Path.of("../results/REPORT.md")))
                        .containsPattern("\\| adaptive \\|[^|]*\\| "
                                + Pattern.quote(row.get(1).asText())));
    }

    @Test
    void itStartsOnTheUsersBoardWhoseNameStaysText() throws IOException {
        Path board = Files.writeString(folder.resolve("a&b $1.txt"), "*...\n....");
        Path page = folder.resolve("p.html");
        assertThat(Ran.run(
                                "playground",
                                "--board",
                                board,
                                "--strategy",
                                "bitboard",
                                "--predict",
                                "dfs-stack",
                                "--out",
                                page)
                        .status())
                .isZero();
        View view = Link.read(dataOf(page).get("link").asText());
        assertThat(view.field()).isDeepEqualTo(new int[][] {{-1, 1, 0, 0}, {1, 1, 0, 0}});
        assertThat(view.strategies()).containsExactly("bitboard");
        assertThat(view.quiz()).isEqualTo(Quiz.of("dfs-stack"));
        assertThat(dataOf(page).at("/boards/0/title").asText())
                .isEqualTo(board.getFileName().toString());
        assertThat(PlaygroundPage.html("\"</script><!--\"")).contains("\"\\u003c/script>\\u003c!--\"");
    }

    @Test
    void aWrongSolutionOpensOnItsSmallestBoardAtItsFirstWrongWrite() throws IOException {
        Path page = folder.resolve("p.html");
        assertThat(Ran.run("playground", "--with", "../examples/EveryZero.java", "--out", page)
                        .status())
                .isZero();
        JsonNode data = dataOf(page);
        View view = Link.read(data.get("link").asText());
        assertThat(view.field()).isDeepEqualTo(new int[][] {{0, 1, -1, 1, 0}});
        assertThat(view.lanes()).containsExactly("own1", "bfs-deque");
        JsonNode replays = data.at("/solutions/0/replays");
        assertThat(replays.get(Link.ofClick(view)).get("firstWrongStep").asInt())
                .isPositive();
        assertThat(replays.get(Link.ofClick(view)).get("wrong")).hasToString("[4]");
        assertThat(replays.get(Link.ofClick(Preset.opening())).get("steps")).isNotEmpty();
    }

    @Test
    void whatThePageCannotShowIsRefusedAndNothingIsWritten() {
        Path page = folder.resolve("p.html");
        Ran.withInput("*" + ".".repeat(128), "playground", "--board", "-", "--out", page)
                .assertRefused("1x129", "128x128");
        Ran.run("playground", "--strategy", "parallel", "--out", page).assertRefused("parallel", "choose from");
        Ran.run("playground", "--strategy", String.join(",", Trace.strategies()), "--out", page)
                .assertRefused("1 to 4");
        Ran.run("playground", "--with", "Absent.java", "--out", page).assertRefused("Absent.java");
        Ran.run("playground", "--predict", "scanline", "--out", page)
                .assertRefused("scanline", "choose from bfs-deque");
        assertThat(page).doesNotExist();
    }

    @Test
    void theLessonsPicturesAreWhatItsCommandsMake() throws IOException {
        Ran.run("playground", "--pictures", folder);
        String board = Ran.run("generate", "--shape", "scattered", "--size", "128", "--seed", "1")
                .out();
        Ran.withInput(board, "playground", "--board", "-", "--strategy", "adaptive", "--pictures", folder);
        try (Stream<Path> committed = Files.list(Path.of("../docs/pictures"))) {
            assertThat(committed.filter(file -> file.toString().endsWith(".svg") && !file.endsWith("data-flow.svg")))
                    .hasSizeGreaterThanOrEqualTo(7)
                    .allSatisfy(file -> assertThat(file).hasSameBinaryContentAs(folder.resolve(file.getFileName())));
        }
    }

    private static JsonNode dataOf(Path page) throws IOException {
        String html = Files.readString(page);
        int start = html.indexOf("id=\"data\">") + "id=\"data\">".length();
        return Ran.parse(html.substring(start, html.indexOf("</script>", start)));
    }
}

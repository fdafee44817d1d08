package org.sweepbench.boards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.board.Openings;
import org.sweepbench.boards.files.BoardReader;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;

/** Other people's boards with their published answers. They are not in the repository, so a property names their folder. */
@EnabledIfSystemProperty(named = "sweepbench.boards", matches = ".+")
class PublishedBoardsTest {
    private final Path boards = Path.of(System.getProperty("sweepbench.boards"));

    @Test
    void arbitersGames() throws IOException {
        List<String> games = Files.readAllLines(boards.resolve("arbiter/games.tsv"));
        assertThat(games).hasSize(1 + 2021);
        for (String game : games.subList(1, games.size())) {
            String[] columns = game.split("\t", -1);
            int[][] field = read(columns[4], null);
            Openings openings = Openings.of(field);
            assertThat(openings.bbbv()).as(game).isEqualTo(Long.parseLong(columns[1]));
            if (!columns[2].isEmpty()) {
                assertThat(openings.count()).as(game).isEqualTo(Integer.parseInt(columns[2]));
            }
            if (!columns[3].isEmpty()) {
                Stream<String> tally = IntStream.rangeClosed(0, 8)
                        .mapToObj(number -> ""
                                + Stream.of(field)
                                        .flatMapToInt(IntStream::of)
                                        .filter(cell -> cell == number)
                                        .count());
                assertThat(tally.collect(Collectors.joining(","))).as(game).isEqualTo(columns[3]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "arbiter/expert-3bv-137.abf, 137",
        "arbiter/expert-3bv-160.abf, 160",
        "arbiter/expert-3bv-176.abf, 176",
        "arbiter/expert-3bv-192.abf, 192",
        "rawvf/intermediate.rawvf, 112",
        "rawvf/wide.rawvf, 39",
        "rawvf/post-processed.txt, 43"
    })
    void savedGamesAndReplays(String file, int bbbv) {
        assertThat(stats(file, ReadOptions.ONLY).get(0).bbbv()).isEqualTo(bbbv);
    }

    /** OpenCV and Leptonica agree on each count. */
    @ParameterizedTest
    @CsvSource({
        "feyn.tif, 3300, 2528, 7170221",
        "ortiz-03.tif, 3300, 2550, 3957072",
        "pageseg2.tif, 3300, 2560, 3347963",
        "rabi.png, 3300, 2528, 5658945",
        "table.27.tif, 1625, 1187, 1705721",
        "Berlin_0_1024.map, 1024, 1024, 755119",
        "64room_007.map, 512, 512, 254117"
    })
    void pagesAndMaps(String file, int rows, int cols, long largestOpening) {
        assertThat(stats("real/" + file, ReadOptions.ONLY).get(0))
                .extracting(Stats::rows, Stats::cols, Stats::mines, Stats::largestOpening)
                .containsExactly(rows, cols, 0L, largestOpening);
    }

    @Test
    void kickStartsCases() throws IOException {
        assertThatThrownBy(() -> stats("kickstart/small.in", ReadOptions.ONLY))
                .hasMessageContainingAll("several boards (100)", "--pick");
        assertThat(stats("kickstart/small.in", ReadOptions.ALL))
                .map(stats -> Long.toString(stats.bbbv()))
                .containsExactlyElementsOf(Files.readAllLines(boards.resolve("kickstart/small.ans")).stream()
                        .map(line -> line.replaceAll(".*: ", ""))
                        .toList());
    }

    @Test
    void exercismsCounts() throws IOException {
        List<JsonNode> cases = new ObjectMapper()
                .readTree(boards.resolve("exercism/minesweeper.json").toFile())
                .get("cases")
                .valueStream()
                .filter(test -> !lines(test.get("expected")).isEmpty())
                .toList();
        assertThat(cases).hasSize(10);
        for (JsonNode test : cases) {
            String map = lines(test.at("/input/minefield"));
            int[][] field = read(map, map.equals("*   *") ? Format.MAP : null);
            String annotated = Stream.of(field)
                    .map(row -> IntStream.of(row)
                            .mapToObj(cell -> cell < 0 ? "*" : cell == 0 ? " " : "" + cell)
                            .collect(Collectors.joining()))
                    .collect(Collectors.joining("\n"));
            assertThat(annotated).isEqualTo(lines(test.get("expected")));
            assertThat(read(annotated, Format.MAP)).as(annotated).isDeepEqualTo(field);
        }
    }

    private List<Stats> stats(String file, int pick) {
        ReadOptions options = new ReadOptions(null, null, pick, false);
        return BoardReader.read(boards.resolve(file).toString(), InputStream.nullInputStream(), options).stream()
                .map(Stats::of)
                .toList();
    }

    private static String lines(JsonNode rows) {
        return rows.valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"));
    }

    private static int[][] read(String text, Format format) {
        return BoardReader.read(
                        "-", new ByteArrayInputStream(text.getBytes(UTF_8)), new ReadOptions(format, null, 0, false))
                .get(0)
                .field();
    }
}

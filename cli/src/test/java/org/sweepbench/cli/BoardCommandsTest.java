package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.platform.files.OutputFiles;

/** reveal, stats and generate. */
class BoardCommandsTest {
    private static final String TWO_OPENINGS = "[[0,1,-1,1,0]]";

    @TempDir
    Path folder;

    @Test
    void wallsAreDrawnAsWallsAndReadBackIn() {
        String map = "type octile\nheight 1\nwidth 4\nmap\n..@.\n";
        assertThat(Ran.on(map, true, Map.of("NO_COLOR", "1"), "reveal", "-", "--click", "0,0")
                        .out())
                .contains("[~] ~  #  . ", "# wall");

        Ran again = Ran.withInput(
                Ran.withInput(map, "reveal", "-", "--click", "0,0").out(), "reveal", "-", "--click", "0,3");
        assertThat(again.out()).isEqualTo("[[-2,-2,1,-2]]\n");
        assertThat(again.err()).isEqualTo("revealed 1 cell\n");
    }

    @Test
    void revealPrintsRowsThatReadBackIn() {
        Ran first = Ran.withInput(TWO_OPENINGS, "reveal", "-", "--click", "0,0", "--border");
        assertThat(first.out()).isEqualTo("[[-2,1,-1,1,0]]\n// border: 0,1\n");
        assertThat(first.err()).isEqualTo("revealed 1 cell, with a border of 1 number\n");
        Ran second = Ran.withInput(first.out(), "reveal", "-", "--click", "0,4", "--json");
        assertThat(second.out()).isEqualTo("{\"revealed\":1,\"field\":[[-2,1,-1,1,-2]]}\n");
        assertThat(Ran.withInput(second.out(), "stats", "-", "--json").out())
                .isEqualTo(
                        "{\"file\":\"-\",\"rows\":1,\"cols\":5,\"mines\":1,\"openings\":2,\"largestOpening\":1,\"bbbv\":2}\n");
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.Strategies#names")
    void severalClicksShareOneBorder(String strategy) {
        Ran ran = Ran.withInput(
                "..*..",
                "reveal",
                "-",
                "--click",
                "0,4",
                "--click",
                "0,0",
                "--click",
                "0,0",
                "--border",
                "--json",
                "--strategy",
                strategy);
        assertThat(ran.out()).isEqualTo("{\"revealed\":2,\"field\":[[-2,1,-1,1,-2]],\"border\":[[0,1],[0,3]]}\n");
    }

    @Test
    void aTerminalGetsAPictureAndColourUnlessDeclined() {
        Object[] args = {"reveal", "-", "--click", "0,0", "--border"};
        assertThat(Ran.on(TWO_OPENINGS, true, Map.of(), args).out()).contains("\u001b[");
        assertThat(Ran.on(TWO_OPENINGS, true, Map.of("NO_COLOR", "1"), args).out())
                .contains(" 0 [~](1) *  1  . ")
                .doesNotContain("\u001b");
    }

    @Test
    void aPictureIsWrittenEvenIntoANewFolder() throws IOException {
        Path png = folder.resolve("new folder/picture.png");
        Ran ran = Ran.withInput(TWO_OPENINGS, "reveal", "-", "--click", "0,0", "--png", png);
        assertThat(ran.status()).isZero();
        assertThat(ImageIO.read(png.toFile()).getRGB(18, 18) & 0xffffff).isEqualTo(0x56b4e9);
    }

    @Test
    void badUsageGetsOneLine() {
        Ran.withInput(TWO_OPENINGS, "reveal", "-", "--click", "1,0").assertRefused("1,0 is off the 1x5 board");
        Ran.withInput(TWO_OPENINGS, "reveal", "-", "--click", "3").assertRefused("ROW,COL");
        Ran.withInput(TWO_OPENINGS, "reveal", "-", "--click", "0,0", "--strategy", "bfs")
                .assertRefused("bfs-deque");
        Ran.run("reveal", folder.resolve("none.txt"), "--click", "0,0").assertRefused("none.txt: no such file");
        Ran.run("stats", folder).assertRefused("is a folder");
        Ran.run("revael").assertRefused("reveal");
        Ran.run("generate").assertRefused("preset");
        Ran.run("generate", "--size", "3", "--mines", "10").assertRefused("0 to 9 mines");
        Ran.run("generate", "--size", "256x3", "--mines", "1", "--format", "mbf")
                .assertRefused("255");
        Ran.run("generate", "--size", "20000", "--mines", "1").assertRefused("100,000,000");
        Ran.run("generate", "--size", "9", "--density", "20").assertRefused("12%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"my board.txt", "plätze 盤.txt"})
    void oneBadFileDoesNotStopStats(String name) throws IOException {
        assumeThatCode(() -> folder.resolve(name))
                .as("this locale allows the name")
                .doesNotThrowAnyException();
        Path good = Files.writeString(folder.resolve(name), "*..\n...\n");
        Ran ran = Ran.run("stats", Files.writeString(folder.resolve("bad.txt"), "*..\n..\n"), good);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("bad.txt: line 2", "ragged");
        assertThat(ran.out()).containsPattern(name + " +2 +3 +1 +1 +2 +2");
    }

    @ParameterizedTest
    @CsvSource({"beginner, b.csv, 9, 9, 10", "intermediate, i.mbf, 16, 16, 40", "expert, e.txt, 16, 30, 99"})
    void presetsHaveTheirSizesAndOpenAtTheFirstClick(String preset, String name, int rows, int cols, int mines) {
        Path file = folder.resolve(name);
        assertThat(Ran.run("generate", preset, "--seed", 5, "--first-click", "4,4", "--out", file)
                        .status())
                .isZero();
        JsonNode stats = Ran.run("stats", file, "--json").jsonLines().get(0);
        assertThat(Stream.of("rows", "cols", "mines").map(key -> stats.get(key).asInt()))
                .containsExactly(rows, cols, mines);
        assertThat(Ran.run("reveal", file, "--click", "4,4", "--json")
                        .jsonLines()
                        .get(0)
                        .get("revealed")
                        .asInt())
                .isPositive();
    }

    @Test
    void aPrintedSeedGivesTheBoardAgain() {
        Ran first = Ran.run("generate", "--size", "10x20", "--density", "12%");
        assertThat(Ran.run(
                                "generate",
                                "--size",
                                "10x20",
                                "--mines",
                                24,
                                "--seed",
                                first.err().replaceAll("\\D", ""))
                        .out())
                .isEqualTo(first.out());
    }

    @Test
    void aFailedWriteLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("board.txt"), "old");
        assertThatThrownBy(() -> OutputFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("board.txt: No space left");
        assertThat(folder.toFile().list()).containsExactly("board.txt");
        assertThat(file).hasContent("old");
    }

    @Test
    void aMapOrATablePastTheLimitIsRefusedInASmallHeap() throws Exception {
        List<String> smallHeap = List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=4");

        Ran ran = Ran.finish(
                Ran.process(smallHeap, "stats", pastTheLimit("map.txt", "."), pastTheLimit("table.txt", "0,"))
                        .start());

        assertThat(ran.status()).as(ran.err()).isEqualTo(2);
        assertThat(ran.err().lines()).hasSize(2).allMatch(line -> line.endsWith("limit of 100,000,000 cells"));
        assertThat(ran.out()).isEmpty();
    }

    private Path pastTheLimit(String name, String cell) throws IOException {
        Path file = folder.resolve(name);
        byte[] row = (cell.repeat(10_000) + "\n").getBytes(UTF_8);
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int i = 0; i <= 10_000; i++) {
                out.write(row);
            }
        }
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"compare", "duel", "report", "reveal", "stats", "generate", "check", "playground"})
    void helpHasExamples(String command) {
        Ran ran = Ran.run(command, "--help");
        assertThat(ran.status()).isZero();
        assertThat(ran.out()).contains("Examples:", "sweepbench " + command + " ");
    }
}

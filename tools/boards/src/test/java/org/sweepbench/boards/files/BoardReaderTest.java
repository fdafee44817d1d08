package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.BadInputException;

class BoardReaderTest {
    static final ReadOptions DETECT = as(null);

    /** Mines at 0,0 and 2,3. */
    private static final int[][] BOARD = {{-1, 1, 0, 0}, {1, 1, 1, 1}, {0, 0, 1, -1}};

    static List<Board> read(byte[] bytes, ReadOptions options) {
        return BoardReader.read("-", new ByteArrayInputStream(bytes), options);
    }

    private static Board read(String text, ReadOptions options) {
        return read(text.getBytes(UTF_8), options).get(0);
    }

    private static ReadOptions as(Format format) {
        return new ReadOptions(format, null, ReadOptions.ONLY, false);
    }

    static Stream<String> forms() {
        return Stream.of(
                Arrays.deepToString(BOARD),
                "{\"board\": [[-1,1,0,0],[1,1,1,1],[0,0,1,-1]], \"click\": [0,3]}",
                "int[][] field = { // 3 by 4 {sic}\n {-1, 1, 0, 0}, /* [x] */\n {1, 1, 1, 1,},\n {0, 0, 1, -1},\n};",
                "final int[][] f = new int[][] {\n new int[] {-1, 1, 0, 0},\n new int[]{1, 1, 1, 1},\n new int[] {0, 0, 1, -1}};",
                "[[-1  1  0\n   0]\n [ 1  1  1\n   1]\n [ 0  0  1\n  -1]]",
                "array([[-1.,  1.,  0.,  0.],\n [ 1.,  1.,  1.,  1.],\n [ 0.,  0.,  1., -1.]], dtype=float32)",
                "[-1, 1, 0, 0]\n[1, 1, 1, 1]\n[0, 0, 1, -1]",
                "-1  1  0  0\n 1  1  1  1\n 0  0  1 -1",
                "-1\t1\t0\t0\n1\t1\t1\t1\n0\t0\t1\t-1",
                "-1,1,0,0,\n1,1,1,1,\n0,0,1,-1,\n,,,,",
                "\"-1\",\"1\",\"0\",\"0\"\n1, 1, 1, 1\n0,0,1,-1",
                "sep=;\n;-1,0;1,0;0,0;0,0\n;1;1;1;1\n;0;0;1;-1",
                "# a comment\n-1,1,0,0 # and another\n# and one more\n1,1,1,1\n0,0,1,-1",
                "| a | b | c | d |\n|:-:|--:|---|---|\n| -1 | 1 | 0 | 0 |\n| 1 | 1 | 1 | 1 |\n| 0 | 0 | 1 | -1 |",
                "-1|1|0|0\n--|--|--|--\n1|1|1|1\n0|0|1|-1",
                "[\"*...\", \"....\", \"...*\"]",
                "String[] rows = {\n  \"*   \",\n  \"    \",\n  \"   *\"\n};",
                "*...\n....\n...*",
                "Case #1:\n*..c\n....\n...*",
                "3 4\n*...\n....\n...*",
                "4x3\n  *...  \n  ....\n  ...*",
                "*   \n    \n   *",
                "*100\n1111\n001*",
                "\"*...\"\n\"....\"\n\"...*\"",
                "*,.,.,.\n.,.,.,.\n.,.,.,*",
                "board = [[\"M\",\"E\",\"E\",\"E\"],[\"1\",\"E\",\"E\",\"E\"],[\"E\",\"E\",\"E\",\"X\"]], click = [2,0]",
                "char[][] b = {{'M','E','E','E'},{'E','E','E','E'},{'E','E','E','M'}};",
                "M E E E\nE E E E\nE E E M",
                "MEEE\nEEEE\nEEEM",
                "04 03 00 02 00 00 03 02",
                "0403000200000302",
                "Width: 4\nHeight: 3\nMines: 2\nBoard:\n*000\n0000\n000*\nEvents:\n0.000 lc 1 1 (2 2)",
                "RawVF_Version: 6\rWidth: 4\r\nHeight: 3\r\r\nMines: 2\n*000\n0000\n000*\n0.000 lc 1 1 (2 2)");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameBoardHoweverItIsSaved(String text) {
        Map<String, byte[]> saved = new LinkedHashMap<>();
        saved.put("plain", text.getBytes(UTF_8));
        saved.put("marked, CRLF", ("\ufeff" + text + "\n").replace("\n", "\r\n").getBytes(UTF_8));
        saved.put("UTF-16", ("\ufeff" + text).getBytes(StandardCharsets.UTF_16LE));
        saved.put("blank lines", ("\n\n" + text.replace("\n", "\n\n") + "\n\n").getBytes(UTF_8));
        saved.put("typographic minus", text.replace('-', '−').getBytes(UTF_8));
        saved.put("lower case", text.toLowerCase(Locale.ROOT).getBytes(UTF_8));

        saved.put("title", ("Zoë's game, no. 2\n" + text).getBytes(UTF_8));
        saved.put("title in Latin-1", ("Spielfeld für Übung\n\n" + text).getBytes(StandardCharsets.ISO_8859_1));

        saved.put("in Markdown", ("```text\n" + text + "\n```\n").getBytes(UTF_8));
        saved.forEach((how, bytes) -> assertThatCode(() -> {
                    Board board = read(bytes, DETECT).get(0);
                    assertThat(board.field()).isDeepEqualTo(BOARD);
                    // In a table, the first title is four cells wide, as the rows are.
                    assertThat(board.warning()
                                    .filter(warning ->
                                            !(how.equals("title") && warning.startsWith("line 1 was left out"))))
                            .isEmpty();
                })
                .as(how)
                .doesNotThrowAnyException());
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("", "no board"),
                arguments("\n \n", "no board"),
                arguments("[]", "no board"),
                arguments("[[]]", "empty"),
                arguments("[[0,0],\n[0]]", "line 2: the rows are ragged"),
                arguments("[[0,9]]", "line 1, cell 2: '9' is not"),
                arguments("[[0,,0]]", "cell 2: the cell is empty"),
                arguments("[[0,0],[0,0]", "never closed"),
                arguments("[[0 0 ... 0]]", "left out"),
                arguments("[".repeat(1_000_000), "nested deeper"),
                arguments("[0 0; 0 0]", "';' is not"),
                arguments("[[0]]\n[[0]]", "--pick"),
                arguments("0,x,0\n0,0,0", "line 1, cell 2: 'x'"),
                arguments("0,0,0\n0,0.5,0", "line 2, cell 2: '0.5'"),
                arguments("0,0,0\n0,0\n0,0,0", "line 2: the rows are ragged"),
                arguments("0 0\n0 0 0\n0 0 0", "ragged"),
                arguments("0,0\n\"0,0", "line 2, cell 1: '\"0'"),
                arguments("*..\n.#.", "line 2, cell 2: '#'"),
                arguments("...\n.X.", "a mine as *"),
                arguments(" X \n   \n   ", "a mine as *"),
                arguments("0,0,,try here\n0,0,,", "line 1, cell 4: 'try here'"),
                arguments("#REF!,0\n0,0", "line 1, cell 1: '#REF!'"),
                arguments("*..\n#..\n*..", "line 2, cell 1: '#'"),
                arguments("top,0,0\n,0,0\n,0,0", "line 1, cell 1: 'top'"),
                arguments("*.. start in the corner\n...", "line 1, cell 5: 's'"),
                arguments("0;1;1\n0,1,-1\n0,1,1", "line 1, cell 1: '0;1;1'"),
                arguments("1,1\n-1,1\n1", "line 3: the rows are ragged: row 3 is too short"),
                arguments("0\n0;0;0\n0;0;0", "line 1: the rows are ragged: row 1 is too short"),
                arguments("*1\n11\n11111\n11", "row 3 is too long"),
                arguments("[[0,0],[0],[0,0]]", "row 2 is too short"),
                arguments("[[0,0],[0,q]]", "row 2, cell 2: 'q'"),
                arguments("0,0\noops\n0,0", "line 2: 'oops' is no row"),
                arguments("|a|b|\n|-|-|\n|0|0|\n|0|O|", "line 4, cell 2: 'O'"),
                arguments("####\n#S.#\n####", "line 2, cell 2: 'S'"),
                arguments("P1\n3 1\n0 1 0", "Netpbm"),
                arguments("PK\3\4\0\0", "save it as CSV"),
                arguments("*..\nabc", "line 2, cell 1: 'a'"),
                arguments("3 5\n*..\n...\n...", "says '3 5', but the board below it is 3x3"),
                arguments("0,1,2,3\n-1,1,0,0\n1,1,0,0", "--headers row"),
                arguments("1,-1,1,0\n2,1,1,0\n3,0,0,0", "--headers column"),
                arguments(",0,1,2\n0,-1,1,0\n1,1,1,0", "--headers both"),
                arguments("* . .\n. . .", "--format spaced-map"),
                arguments("*.\n..\n\n..\n.*", "--pick"),
                arguments("2 2\n*.\n..\n1 3\n..*\n0 0", "several boards (2)"),
                arguments("04 03 00 02 00 00 03", "truncated"),
                arguments("\u0004\u0003\u0000\u0002\u0000\u0000\u0003", "byte 7: the MBF is truncated"),
                arguments("04 03 00 01 04 00", "the mine at 0,4 is off the 3x4 board"),
                arguments("3x2x1\n011\n0FH", "a solver's position"),
                arguments("*rmv\0\1\0\0\0\0", "a replay in the .rmv format"),
                arguments("Width: 2\nHeight: 2\nMines: 1\nBoard:\n*0\nEvents:", "height 2"),
                arguments("Width: 20000\nHeight: 20000\nMines: 1", "limit"),
                arguments("[[\"M\",\"0\"]]", "a LeetCode matrix"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsNamedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> read(text, DETECT))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("standard input: ")
                .hasMessageContaining(message);
    }

    @Test
    void theNamedOptionSettlesEachAmbiguity() {
        int[][] corner = {{-1, 1, 0}, {1, 1, 0}};
        Map.of(
                        "0,1,2\n-1,1,0\n1,1,0", ReadOptions.Headers.ROW,
                        "1,-1,1,0\n2,1,1,0", ReadOptions.Headers.COLUMN,
                        ",0,1,2\n0,-1,1,0\n1,1,1,0", ReadOptions.Headers.BOTH,
                        "row,a,b,c\n1,-1,1,0\n2,1,1,0", ReadOptions.Headers.BOTH)
                .forEach((text, headers) -> assertThat(read(text, new ReadOptions(null, headers, 0, false))
                                .field())
                        .isDeepEqualTo(corner));
        assertThat(read("* . .\n. . .", as(Format.SPACED_MAP)).field()).isDeepEqualTo(corner);
        assertThat(read("*   *", as(Format.MAP)).field()).isDeepEqualTo(new int[][] {{-1, 1, 0, 1, -1}});
        assertThat(read("**\n**\n\n*..\n...", new ReadOptions(null, null, 2, false))
                        .field())
                .isDeepEqualTo(corner);
        assertThat(read("*.\n..\n\n..\n..", new ReadOptions(null, null, 0, true))
                        .field())
                .hasDimensions(4, 2);
        for (String mask : List.of("1,0,0\n0,0,0", "100\n000", "[[1,0,0],[0,0,0]]")) {
            assertThat(read(mask, DETECT).warning().orElseThrow()).contains("--format mask");
            assertThat(read(mask, as(Format.MASK)).field()).isDeepEqualTo(corner);
        }
    }

    @Test
    void numbersThatDisagreeAreKeptWithAWarning() {
        Board board = read("[[-2,3,-1]]", DETECT);
        assertThat(board.field()).isDeepEqualTo(new int[][] {{-2, 3, -1}});
        assertThat(board.warning().orElseThrow()).contains("cell 0,1").doesNotContain("mask");
        assertThat(read("[[B,1,M]]", DETECT).field()).isDeepEqualTo(new int[][] {{-2, 1, -1}});
    }

    @ParameterizedTest
    @ValueSource(strings = {"avf", "mvf", "rmv", "evf"})
    void aReplayIsRefusedAsWhatItIs(String extension, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("game." + extension), new byte[] {4, 0, 0, 1, 2, 3});
        assertThatThrownBy(() -> BoardReader.read(file.toString(), InputStream.nullInputStream(), DETECT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a replay in the ." + extension, "MBF", "RAWVF");
    }
}

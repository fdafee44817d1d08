package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.boards.parse.ReadOptions.Headers;
import org.sweepbench.platform.message.BadInputException;

/** No row is dropped, and no label becomes a row, in silence. In the texts here, a slash ends a line. */
class LeftOutLinesTest {
    private static List<Board> read(String text, Headers headers, int pick) {
        return BoardReaderTest.read(
                text.replace('/', '\n').getBytes(UTF_8), new ReadOptions(null, headers, pick, false));
    }

    private static Board first(String text) {
        return read(text, null, 1).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            111/1X1/111/BBB/BBB        | 5 | 3
            1X1/111                    | 2 | 3
            EEE/1X1/EEE                | 3 | 3
            111/3X2/XX2/221            | 4 | 3
            2/1 3/0 0 0/2 1/0/0        | 1 | 3
            2/2 1/0/0/1 3/0 0 0        | 2 | 1
            1x2/0 0/2x1/0/0            | 1 | 2
            '  /11/1*/Level/*1 '       | 3 | 2
            1X1/EEE                    | 2 | 3
            1*1/111//11/*1             | 2 | 3
            1/*                        | 2 | 1
            2 3/..*/...                | 2 | 3
            2/1/./2/*./..              | 1 | 1
            2 3/..*/.../1 1/*/0 0      | 2 | 3
            2 4/My board/...*/....     | 2 | 4
            Level 12/..*/...           | 2 | 3
            ```..*/.../```             | 2 | 3
            ``` -1 1/1 1/```           | 2 | 2
            ``` text/..*./..../```     | 2 | 4
            01*/122/1*1                | 3 | 3
            """)
    void whatIsPlainIsReadWithNoWarning(String text, int rows, int cols) {
        assertThat(first(text).field()).hasDimensions(rows, cols);
        assertThat(first(text).warning()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            O l l/0 1 -1/0 1 1         | 2 | line 1 was left out
            .mine./.../...             | 2 | line 1 was left out
            0,0/,/0,0                  | 2 | line 2 was left out
            '#0,0/0,0/0,0'             | 2 | line 1 was left out
            2,3/-1,-1,-1/2,3,2         | 2 | line 1 was left out
            oxo/..*/...                | 2 | line 1 was left out
            .../oxo/..*                | 1 | line 2 was left out
            ..*/...//oxo               | 2 | line 4 was left out
            oxo/xox/..*                | 1 | 1 more line, up to line 2
            2 3/01*/011                | 2 | line 1 was left out
            2x3/EEM/EEE                | 2 | line 1 was left out
            '..*/   /...'              | 2 | line 2 was left out
            '*1 /11 /  '               | 2 | line 3 was left out
            7/2 2/*./..                | 2 | line 1 was left out
            top [0,1,1]/[0,1,-1]       | 1 | line 1 was left out
            0, 1, 1/[0,1,-1]/[0,1,1]   | 2 | line 1 was left out
            4 5/01*/011                | 3 | digits disagree with the mines, first in line 1
            ..*5/...6                  | 2 | digits disagree with the mines, first in line 1
            """)
    void whatIsDoubtfulIsSaid(String text, int rows, String warning) {
        assertThat(first(text).field().length).isEqualTo(rows);
        assertThat(first(text).warning().orElseThrow()).contains(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  11/  1X/1111/X1  '              | not as X
            '  0123/0 *.../1 ....'             | row and column numbers
            '  123/1 *../2 .../3 ...'          | row and column numbers
            1234/*.../....                     | have column numbers
            1 *../2 .../3 ...                  | have row numbers
            ,0,1,2/0,*,.,./1,.,.,.             | --headers both
            """)
    void whatWouldBeMisreadIsRefused(String text, String cause) {
        assertThatThrownBy(() -> first(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void headersSettlesALineOfLabels() {
        String named = "a,b,c/0,1,-1/0,1,1";
        assertThat(first(named).field()).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 1, 1}});
        assertThat(first(named).warning()).isPresent();
        assertThat(read(named, Headers.ROW, 1).get(0).warning()).isEmpty();
        assertThat(read("1234/*.../....", Headers.NONE, 1).get(0).field()).hasDimensions(3, 4);
    }

    @Test
    void aWarningAboutTheTextIsGivenOnce() {
        assertThat(read("one/*../two/..*", null, ReadOptions.ALL))
                .extracting(board -> board.warning().isPresent())
                .containsExactly(true, false);
    }
}

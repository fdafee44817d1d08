package org.sweepbench.playground.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PastedBoardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[0,1,-1],[0,1,1]]",
                "\ufeff[[0, 1, \u22121],\r\n [0,\u00a01, 1]]\r\n",
                "int[][] field = {\n  {0, 1, -1}, // top\n  {0, 1, 1,},\n};",
                "int[][] f = new int[][] {new int[] {0,1,-1}, new int[] {0,1,1}};",
                "array([[ 0  1 -1]\n [ 0  1  1]])",
                "[0, 1, -1]\n[0, 1, 1]",
                "{\"revealed\": 0, \"field\": [[0,1,-1],[0,1,1]]}",
                "{\"field\": [[\"0\",\"1\",\"-1\"], [\"0\",\"1\",\"1\"]], \"click\": [0, 0]}",
                "[[ 0.  1. -1.]\n [0.0 1.0 1.00]]",
                "..*\n...",
                "0 1 -1\n0 1 1",
                "0\t1\t-1\n0\t1\t1",
                "0,1,-1\n0,1,1",
                "[0 1 -1]\n[0 1 1]",
                "0.0 1.0 -1.0\n0.0 1.0 1.0",
                "03 02 00 01 02 00",
                "```\n..*\n...\n```",
                "\n  ..*  \r\n  ...\r\n\r\n",
                ". . *\n. . .",
                "01*\n011",
                "[\"..*\", \"...\"]",
                "|a|b|c|\n|-|-|-|\n|0|1|-1|\n|0|1|1|",
                "2 3\n..*\n...",
                "3x2 1\n..*\n\u2026",
                "int f[2][3] = {{0,1,-1},{0,1,1}};",
                "{\n \"board\": [\n  [0,1,-1],\n  [0,1,1]\n ],\n \"border\": [[0,1]]\n}"
            })
    void aBoardReadsTheSameHoweverItIsWritten(String text) {
        assertThat(read(text).field()).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 1, 1}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                   | no board
            [[0,1],[0]]          | row 2 is too short
            [[0,9]]              | line 1, cell 2: '9'
            [[0,1.5]]            | line 1, cell 2: '1.5'
            [[0,a=b]]            | line 1, cell 2: 'a=b'
            [[0,,1]]             | line 1, cell 2: the cell is empty
            [[0,1],[0,1]         | never closed
            [[0]]]               | closes nothing
            [[[0]]]              | nested deeper
            [[0], 1]             | outside the rows
            [[0]] [[0]]          | several boards (2)
            ..*/.x.              | line 2, cell 2: 'x'
            '*   */  *  '        | every second column is blank
            """)
    void anUnreadablePasteNamesItsCause(String text, String message) {
        assertRefused(text.replace('/', '\n'), message);
    }

    @Test
    void aPathfindingMapOrAMazeIsWalls() {
        assertThat(read("#.#\n#..").field()).isDeepEqualTo(new int[][] {{1, 0, 1}, {1, 0, 0}});
        assertThat(read("type octile\nheight 1\nwidth 3\nmap\n.@.").field()).isDeepEqualTo(new int[][] {{0, 1, 0}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0/0 1                 | each 1 is read as a wall    | Read each 1 as a mine               | [[1, 1], [1, -1]]
            '* */* *'               | every second column is blank | Spaces only separate the cells     | [[-1, -1], [-1, -1]]
            '* */* *'               | every second column is blank | Spaces are safe cells              | [[-1, 4, -1], [-1, 4, -1]]
            '   '                   | no board is in it           | Spaces are safe cells               | [[0, 0, 0]]
            0,1,2/0,1,-1/0,1,1      | column numbers              | Leave out the first row             | [[0, 1, -1], [0, 1, 1]]
            0,1,2/0,1,-1/0,1,1      | column numbers              | They are cells                      | [[0, 1, 2], [0, 1, -1], [0, 1, 1]]
            1,1,-1/2,1,1/3,0,0      | row numbers                 | Leave out the first column          | [[1, -1], [1, 1], [0, 0]]
            123/..*/...             | numbers; delete them        | They are cells                      | [[0, 1, 1], [0, 1, -1], [0, 1, 1]]
            *./..//../.*            | joined into one board       | Take board 2                        | [[1, 1], [1, -1]]
            *./..//.../..*          | ragged                      | Take board 1                        | [[-1, 1], [1, 1]]
            [[0]] [[-1]]            | several boards (2)          | Take board 2                        | [[-1]]
            """)
    void whereTheParserAdvisesAnOptionThereIsAChoiceInItsPlace(
            String lines, String message, String choice, String field) {
        String text = lines.replace('/', '\n');
        assertThat(read(text).message()).contains(message).doesNotContain("--", "say ", "sweepbench");
        assertThat(read(text).choices()).contains(choice);
        PastedBoard settled = PastedBoard.read(text, List.of(choice));
        assertThat(Arrays.deepToString(settled.field())).as(settled.message()).isEqualTo(field);
        assertThat(settled.choices()).isEmpty();
    }

    @Test
    void aPasteSaysWhatItJoinedOrLeftOut() {
        assertThat(read("*.\n..\n\n..\n.*").field()).hasDimensions(4, 2);
        assertThat(read("*.\n\n..\n\n..").message()).isEmpty();
        assertThat(read("O l\n0 1").message()).contains("line 1 was left out", "the board has only 0 and 1");
    }

    @Test
    void theUsersOwnDashesAreNoAdvice() {
        assertRefused("[[0,--join]]", "'--join'");
    }

    @Test
    void theLimitIs128ASide() {
        assertThat(read((".".repeat(128) + "\n").repeat(128)).field()).hasDimensions(128, 128);
        assertRefused(".".repeat(129), "1x129 is too large");
        assertRefused(".".repeat(9_000_000), "the limit is 500,000 characters");
    }

    private static PastedBoard read(String text) {
        return PastedBoard.read(text, List.of());
    }

    private static void assertRefused(String text, String cause) {
        assertThat(read(text).field()).isNull();
        assertThat(read(text).message()).contains(cause);
    }
}

package org.sweepbench.playground.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
                "2 3\n..*\n...",
                "3x2 1\n..*\n\u2026",
                "int f[2][3] = {{0,1,-1},{0,1,1}};",
                "{\n \"board\": [\n  [0,1,-1],\n  [0,1,1]\n ],\n \"border\": [[0,1]]\n}"
            })
    void aBoardReadsTheSameHoweverItIsWritten(String text) {
        assertThat(PastedBoard.read(text).field()).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 1, 1}});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                   | no board
            [[0,1],[0]]          | this one has 1 cell, the first has 2
            [[0,9]]              | line 1, cell 2: '9'
            [[0,1.5]]            | line 1, cell 2: '1.5'
            [[0,a=b]]            | line 1, cell 2: 'a'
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
        assertThatThrownBy(() -> PastedBoard.read(text.replace('/', '\n'))).hasMessageContaining(message);
    }

    @Test
    void aPathfindingMapIsWalls() {
        assertThat(PastedBoard.read("type octile\nheight 1\nwidth 3\nmap\n.@.").field())
                .isDeepEqualTo(new int[][] {{0, 1, 0}});
    }

    @Test
    void onesAndZerosComeWithAWarningThatTheyMayBeAMask() {
        assertThat(PastedBoard.explained(PastedBoard.read("0 1\n1 0").warning().orElseThrow()))
                .contains("--format mask", "playground --board");
    }

    @Test
    void aPasteSaysWhatItJoinedOrLeftOut() {
        assertThat(PastedBoard.read("*.\n..\n\n..\n.*").field()).hasDimensions(4, 2);
        assertThat(PastedBoard.read("*.\n..\n\n..\n.*").warning().orElseThrow()).contains("joined into one board");
        assertThat(PastedBoard.read("*.\n\n..\n\n..").warning()).isEmpty();
        assertThat(PastedBoard.read("O l\n0 1").warning().orElseThrow()).contains("line 1 was left out");
    }

    @Test
    void theLimitIs128ASide() {
        assertThat(PastedBoard.read((".".repeat(128) + "\n").repeat(128)).field())
                .hasDimensions(128, 128);
        assertThatThrownBy(() -> PastedBoard.read(".".repeat(129))).hasMessageContaining("1x129 is too large");
        assertThatThrownBy(() -> PastedBoard.read(".".repeat(9_000_000)))
                .hasMessageContaining("the limit is 500,000 characters");
    }
}

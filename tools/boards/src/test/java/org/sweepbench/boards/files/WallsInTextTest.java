package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.Format;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.message.BadInputException;

/** MovingAI's maps, mazes, and tables of 0s and 1s. A slash stands for the end of a line. */
class WallsInTextTest {
    private static final int[][] WALLS = {{0, 0, 0, 1}, {1, 1, 1, 0}};

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type octile/height 2/width 4/map/.GS@/OTW./",
                "\ufefftype octile\r/height 2\r/width 4\r/map\r/...@ \r/@@@.\r/\r/",
                "Berlin/WIDTH\t4/Height 2/Map//.gs@/otw."
            })
    void aMovingAiMapIsWalls(String map) {
        for (Format format : new Format[] {null, Format.WALLS, Format.MAP}) {
            assertThat(read(map, format).field()).isDeepEqualTo(WALLS);
            assertThat(read(map, format).warning()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "height 2/width 2/map/..       | line 5: the board has 1 row, but the header says height 2",
                "height 1/width 2/map/../..    | line 6: the board has 2 rows",
                "height 1/width 2/map/...      | line 5: this row has 3 cells, but the header says width 2",
                "height 1/width 2/map/.*       | line 5, cell 2: '*' is not a cell value",
                "height x/width 2/map          | line 2: the header's height is 'x'",
                "height 1/map/..               | does not give the width",
                "height 1/width 2/..           | no rows below a line that says 'map'",
                "height 20000/width 20000/map  | limit of 100,000,000 cells"
            })
    void aFaultInAMapIsNamed(String map, String message) {
        assertThatThrownBy(() -> read("type octile/" + map, null))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,0,0,1/1,1,1,0", "0.0 0.0 0.0 1.0/1.0 1.0 1.0 0.0", "0001/1110", "[[0,0,0,1],[1,1,1,0]]"})
    void zerosAndOnesAreWallsWithAWarningUntilTheUserSaysSo(String table) {
        assertThat(read(table, null).field()).isDeepEqualTo(WALLS);
        assertThat(read(table, null).warning().orElseThrow()).contains("each 1 is read as a wall", "--format walls");
        assertThat(read(table, Format.WALLS).field()).isDeepEqualTo(WALLS);
        assertThat(read(table, Format.WALLS).warning()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "...#/###.",
                "   #/### ",
                ". .#/### ",
                "# My maze/  ...#/  ###./# the end",
                "2 4/...#/###.",
                "[\"   #\", \"### \"]"
            })
    void aMazeIsWalls(String maze) {
        for (Format format : new Format[] {null, Format.WALLS}) {
            Board board = read(maze, format);
            assertThat(board.field()).isDeepEqualTo(WALLS);
            assertThat(board.walls()).isTrue();
            assertThat(board.warning()).isEmpty();
        }
    }

    /** As hex, these would be an empty board of 16 by 17 cells. */
    @Test
    void narrowWallsAreNoHex() {
        assertThat(read("11/10/00/00", null).field()).isDeepEqualTo(new int[][] {{1, 1}, {1, 0}, {0, 0}, {0, 0}});
        assertThat(read("11 10 00 00", null).field()).hasDimensions(16, 17);
    }

    @Test
    void clickedWallsReadBackInAndOtherValuesAreNoWalls() {
        assertThat(read("[[-2,1,0]]", null).warning()).isEqualTo(Optional.empty());
        assertThat(read("01/10", Format.MAP).field()).isDeepEqualTo(new int[2][2]);
        assertThatThrownBy(() -> read("[[0,1,-1]]", Format.WALLS)).hasMessageContaining("a board of walls holds only");
    }

    private static Board read(String text, Format format) {
        return BoardReaderTest.read(text.replace('/', '\n').getBytes(UTF_8), new ReadOptions(format, null, 0, false))
                .get(0);
    }
}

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

/** MovingAI's maps, and tables of 0s and 1s. A slash stands for the end of a line. */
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
                "height 2/width 2/map/..       | line 5: the map ends after 1 row, but its height is 2",
                "height 1/width 2/map/../..    | line 6: the map goes on past its height of 1",
                "height 1/width 2/map/...      | line 5: this row has 3 cells, but the width is 2",
                "height 1/width 2/map/.*       | line 5, cell 2: '*' is neither open",
                "height 0/width 2/map          | line 2: the height is '0'",
                "height 1/map/..               | does not give its height and width",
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

    @Test
    void clickedWallsReadBackInAndOtherValuesAreNoWalls() {
        assertThat(read("[[-2,1,0]]", null).warning()).isEqualTo(Optional.empty());
        assertThat(read("01/10", Format.MAP).field()).isDeepEqualTo(new int[2][2]);
        assertThatThrownBy(() -> read("[[0,1,-1]]", Format.WALLS)).hasMessageContaining("cell 3: a board of walls");
    }

    private static Board read(String text, Format format) {
        return BoardReaderTest.read(text.replace('/', '\n').getBytes(UTF_8), new ReadOptions(format, null, 0, false))
                .get(0);
    }
}

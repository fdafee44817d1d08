package org.sweepbench.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Oracle;

class ShapeTest {
    @ParameterizedTest
    @MethodSource("org.sweepbench.board.Shape#names")
    void numbersAgreeWithMinesAtAnySize(String name) {
        for (int rows : new int[] {1, 2, 5, 64, 67}) {
            for (int cols : new int[] {1, 2, 7, 65}) {
                int[][] field = Shape.named(name).field(rows, cols, 1);
                assertThat(field).hasDimensions(rows, cols).isDeepEqualTo(Oracle.numbered(field));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "open, 0",
        "sparse, 1",
        "scattered, 5",
        "critical, 9",
        "expert, 20.6",
        "density-12.5, 12.5",
        "density-100, 100"
    })
    void randomShapesHaveTheirDensity(String name, double percent) {
        assertThat(Grids.count(Shape.named(name).field(1000, 1000, 1), -1) / 1e4)
                .isCloseTo(percent, withinPercentage(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"snake-rows", "snake-columns", "spiral", "diagonal", "comb"})
    void aCorridorIsOneThinOpening(String name) {
        for (int rows = 120; rows < 128; rows++) {
            int[][] field = Shape.named(name).field(rows, 247 - rows + rows % 3, 1);
            Openings openings = Openings.of(field);
            long largest = openings.size(openings.largest().orElseThrow());
            assertThat((double) largest / Grids.count(field, 0)).isGreaterThan(0.97);
            assertThat((double) largest / (rows * field[0].length)).isBetween(0.15, 0.3);
        }
    }

    /** It is a little thicker where it meets a side. */
    @ParameterizedTest
    @CsvSource({"1000, 24", "24, 1000", "301, 301"})
    void aZigzagIsOneCorridorOneCellWide(int rows, int cols) {
        Openings openings = Openings.of(Shape.named("zigzag").field(rows, cols, 1));
        assertThat(openings.count()).isOne();
        assertThat(openings.size(0)).isBetween((long) Math.max(rows, cols), Math.max(rows, cols) * 6L / 5);
    }

    /** A connected graph is a tree if it has one edge fewer than it has nodes. */
    @ParameterizedTest
    @CsvSource({"3, 99", "40, 41", "42, 43", "101, 62"})
    void aMazeIsASpanningTreeOfItsRooms(int rows, int cols) {
        int[][] field = Shape.named("maze").field(rows, cols, rows);
        int rooms = 0;
        int doors = 0;
        for (int row = 1; row < rows; row += 4) {
            for (int col = 1; col < cols; col += 4) {
                assertThat(field[row][col]).isZero();
                rooms++;
                doors += (row > 1 && field[row - 2][col] == 0 ? 1 : 0) + (col > 1 && field[row][col - 2] == 0 ? 1 : 0);
            }
        }
        assertThat(Openings.of(field).count()).isOne();
        assertThat(doors).isEqualTo(rooms - 1);
    }

    @Test
    void snakesHaveTheirGapsAtAlternateEnds() {
        int[][] snake = Grids.fromMap("...../...../...../***../...../...../...../..***/.....");
        assertThat(Shape.named("snake-rows").field(9, 5, 0)).isDeepEqualTo(snake);
        assertThat(Shape.named("snake-columns").field(5, 9, 0)).isDeepEqualTo(Grids.transposed(snake));
    }

    /** Stored seeds must keep their boards, so these hashes never change. */
    @ParameterizedTest
    @CsvSource({
        "open, -1347950367",
        "sparse, 1192872008",
        "scattered, -1913182784",
        "critical, 328444960",
        "snake-rows, -1908806623",
        "snake-columns, -1549582782",
        "expert, 1833468236",
        "spiral, -886117795",
        "diagonal, -2003600530",
        "comb, -1137379886",
        "zigzag, 1366997509",
        "maze, 1956339526"
    })
    void aSeedGivesTheSameBoardInEveryRelease(String name, int hash) {
        assertThat(Arrays.deepHashCode(Shape.named(name).field(50, 70, 42))).isEqualTo(hash);
    }

    @Test
    void aShapeIsShownByItsName() {
        assertThat(Shape.named("density-9.6")).hasToString("density-9.6");
    }

    @Test
    void seedsDiffer() {
        Shape shape = Shape.named("scattered");
        assertThat(Arrays.deepEquals(shape.field(50, 50, 1), shape.field(50, 50, 2)))
                .isFalse();
    }

    @Test
    void refusesBadNamesAndSizes() {
        assertThatThrownBy(() -> Shape.named("snake")).hasMessageContaining("snake-rows, snake-columns");
        assertThatThrownBy(() -> Shape.named("density-101")).hasMessageContaining("density-P");
        assertThatThrownBy(() -> Shape.named("open").field(0, 5, 1)).hasMessageContaining("0x5");
        assertThatThrownBy(() -> Shape.named("open").field(5, -1, 1)).hasMessageContaining("5x-1");
    }
}

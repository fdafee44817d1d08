package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.PackedBoard;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Oracle;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

/** The opened cells and their numbered border. */
class UncoverProperties {
    @Provide
    Arbitrary<Scenario> any() {
        return Scenarios.any();
    }

    @Property(tries = 400, seed = "21")
    void tellsWhatOpenedAndTheNumbersAroundIt(@ForAll("any") Scenario scenario) {
        int[][] field = scenario.field();
        boolean[][] in = Oracle.opening(field, scenario.row, scenario.col);

        Uncovered uncovered = Minesweeper.uncover(field, scenario.row, scenario.col);

        Grids.assertSame("uncover", field, scenario.expected());
        holdsInOrder(uncovered.opened(), field, (r, c) -> in[r][c]);
        holdsInOrder(uncovered.border(), field, (r, c) -> field[r][c] > 0 && Oracle.touches(in, r, c));
    }

    /** The ragged part brings in the tiles, which then fill the open part with one word for a whole tile. */
    @Test
    void openGroundBeyondRaggedGroundIsTold() {
        int[][] field = Grids.of(200, 400, (r, c) -> c < 130 && c % 2 == 1 && r % 3 != 0 ? 1 : 0);
        tellsWhatOpenedAndTheNumbersAroundIt(new Scenario(field, 0, 0));
    }

    /** Faults that real games have shipped: a missed corner, a wrap to the next row, a spread from a number. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ...*/..../..../*... | 0 | 0 | 8 | [0,2, 1,2, 1,3, 2,0, 2,1, 3,1]
            ..*../..*..         | 0 | 4 | 2 | [0,3, 1,3]
            *..                 | 0 | 1 | 0 | []
            *..                 | 0 | 2 | 1 | [0,1]
            ./.                 | 1 | 0 | 2 | []
            """)
    void regressionBoards(String map, int row, int col, int opened, String border) {
        Uncovered uncovered = Minesweeper.uncover(Grids.fromMap(map), row, col);
        assertThat(uncovered.opened()).hasSize(opened);
        assertThat(uncovered.border()).hasToString(border);
        for (String name : Strategies.names()) {
            assertThat(Strategies.named(name).reveal(Grids.fromMap(map), row, col))
                    .as(name)
                    .isEqualTo(opened);
        }
        assertThat(PackedBoard.of(Grids.fromMap(map)).reveal(row, col)).isEqualTo(opened);
    }

    private static void holdsInOrder(Set<Cell> actual, int[][] field, BiPredicate<Integer, Integer> member) {
        List<Cell> expected = Grids.cells(field, member);
        assertThat(List.copyOf(actual)).isEqualTo(expected);
        assertThat(actual.size()).isEqualTo(expected.size());
        assertThat(Grids.cells(field, (r, c) -> actual.contains(new Cell(r, c))))
                .isEqualTo(expected);
        assertThat(actual.contains(new Cell(-1, -1))).isFalse();
    }
}

package org.sweepbench.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Oracle;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

class FieldsTest {
    @Test
    void minePositionsGiveTheNumbers() {
        assertThat(Fields.withMines(2, 4, List.of(new Cell(0, 0), new Cell(1, 1), new Cell(0, 0))))
                .isDeepEqualTo(new int[][] {{-1, 2, 1, 0}, {2, -1, 1, 0}});
        assertThatThrownBy(() -> Fields.withMines(2, 4, List.of(new Cell(2, 0))))
                .hasMessageContaining("2,0 is off");
    }

    @Property(tries = 300, seed = "61")
    void onlyMinesAreTakenForMines(@ForAll("walls") Scenario scenario) {
        Grids.assertSame("numbers", Fields.numberFromMines(scenario.field()), Oracle.numbered(scenario.field()));
    }

    @Provide
    Arbitrary<Scenario> walls() {
        return Scenarios.walls();
    }

    @Test
    void findsTheFirstWrongNumberAndCountsRevealedAsZero() {
        assertThat(Fields.firstWrongNumber(new int[][] {{-2, 1, -1}, {0, 1, 1}}))
                .isEmpty();
        assertThat(Fields.firstWrongNumber(new int[][] {{-2, 1, -1}, {-2, -2, 2}}))
                .contains(new Cell(1, 1));
        assertThat(Fields.firstWrongNumber(new int[][] {{1, 1, -1}})).contains(new Cell(0, 0));
    }

    @Property(tries = 500, seed = "62")
    void theCountIsExactAndTheFirstClickOpens(
            @ForAll @IntRange(min = 1, max = 9) int rows,
            @ForAll @IntRange(min = 1, max = 9) int cols,
            @ForAll long seed) {
        Random random = new Random(seed);
        Cell click = new Cell(random.nextInt(rows), random.nextInt(cols));
        int room = Grids.cells(
                        new int[rows][cols], (r, c) -> Math.abs(r - click.row()) > 1 || Math.abs(c - click.col()) > 1)
                .size();
        for (int mines : new int[] {random.nextInt(room + 1), room}) {
            int[][] field = Fields.random(rows, cols, mines, seed, click);
            assertThat(Grids.count(field, -1)).isEqualTo(mines);
            assertThat(field[click.row()][click.col()]).isZero();
        }
        assertThatThrownBy(() -> Fields.random(rows, cols, room + 1, seed, click))
                .hasMessageContaining("whose first click opens holds 0 to " + room);
    }

    @Test
    void aCopySharesNoRow() {
        int[][] field = {{0, 1}, {1, -1}};
        int[][] copy = Fields.copy(field);
        field[1][0] = 7;
        assertThat(copy).isDeepEqualTo(new int[][] {{0, 1}, {1, -1}});
    }

    @Test
    void anImpossibleCountIsRefusedBeforeTheBoardIsMade() {
        assertThatThrownBy(() -> Fields.random(1_000_000, 1_000_000, Long.MAX_VALUE, 1))
                .hasMessageContaining("holds 0 to");
        assertThatThrownBy(() -> Fields.random(3, 3, -1, 1)).hasMessageContaining("not -1");
        assertThatThrownBy(() -> Fields.random(3, 3, 1, 1, new Cell(3, 3)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    /** Three mines in six cells can lie 20 ways. Chi-squared on 19 degrees passes 43.8 once in a thousand. */
    @Test
    void everyPlacementIsEquallyLikely() {
        Map<String, Long> tally = LongStream.range(0, 40_000)
                .mapToObj(seed -> Arrays.deepToString(Fields.random(2, 3, 3, seed)))
                .collect(Collectors.groupingBy(board -> board, Collectors.counting()));
        assertThat(tally).hasSize(20);
        assertThat(tally.values().stream()
                        .mapToDouble(n -> Math.pow(n - 2000.0, 2) / 2000)
                        .sum())
                .isLessThan(43.8);
    }

    /** A published tally of a billion random Expert boards has 1.40 in 1,000 under 120, and 2.74 over 230. */
    @Test
    void expertBoardsHaveThePublishedSpreadOf3bv() {
        long[] bbbv = LongStream.range(0, 500_000)
                .map(seed -> Openings.of(Fields.random(16, 30, 99, seed)).bbbv())
                .toArray();
        assertThat(Arrays.stream(bbbv).filter(n -> n < 120).count() / 500.0).isCloseTo(1.40, within(0.15));
        assertThat(Arrays.stream(bbbv).filter(n -> n > 230).count() / 500.0).isCloseTo(2.74, within(0.21));
    }

    @Test
    void aSeedGivesTheSameBoardInEveryRelease() {
        assertThat(Arrays.deepHashCode(Fields.random(16, 30, 99, 42))).isEqualTo(-675529896);
        assertThat(Arrays.deepHashCode(Fields.random(16, 30, 99, 42, new Cell(3, 4))))
                .isEqualTo(-2249212);
    }
}

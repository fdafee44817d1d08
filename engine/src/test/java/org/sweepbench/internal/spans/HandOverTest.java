package org.sweepbench.internal.spans;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.TileFill;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Oracle;
import org.sweepbench.testkit.Scenario;

/** At whichever fork the spans stop, the tiles finish the opening from the waiting ranges. */
class HandOverTest {
    @Test
    void onRandomWalls() {
        Random random = new Random(1);
        int[][] field = Grids.of(70, 200, (row, col) -> row != 66 && random.nextInt(8) == 0 ? 1 : 0);
        for (int forks = 1; forks <= 20; forks++) {
            handOver(field, 66, 100, forks);
        }
    }

    @Test
    void twoRangesOfOneRowInDistantTiles() {
        handOver(Grids.of(3, 4200, (row, col) -> row != 1 || col == 0 || col == 4098 ? 0 : 1), 0, 0, 1);
    }

    /** The fill turns back from the bottom row, so its long range in the top row is stacked on one that lies to the right. */
    @Test
    void aRangeOfManyTilesThatEndsInTheSameTileAsAnEarlierOne() {
        int[][] field = Grids.of(3, 4200, (row, col) -> 1);
        Arrays.fill(field[1], 2, 4100, 0);
        field[1][4101] = 0;
        field[1][4103] = 0;
        Arrays.fill(field[2], 4099, 4104, 0);
        handOver(field, 1, 4103, 2);
    }

    /** At whichever visit the tiles stop, the spans finish the opening from the waiting seeds. */
    @ParameterizedTest
    @ValueSource(ints = {0, 30, 55})
    void andBack(int percentOfWalls) {
        Random random = new Random(percentOfWalls);
        int[][] board = Grids.of(150, 200, (row, col) -> row != 66 && random.nextInt(100) < percentOfWalls ? 1 : 0);
        Scenario scenario = new Scenario(board, 66, 100);
        for (int stop = 0; stop < 20; stop++) {
            int visits = stop;
            scenario.check("after " + visits + " visits", (field, row, col) -> handBack(field, row, col, visits));
        }
    }

    private static long handBack(int[][] field, int row, int col, int visits) {
        FieldTiles tiles = new FieldTiles(field, DetailObserver.IDLE);
        TileFill fill = new TileFill(tiles, DetailObserver.IDLE);
        fill.seedCell(row, col);
        for (int visit = 0; visit < visits; visit++) {
            fill.advance();
        }
        tiles.close();
        SpanFill spans = new SpanFill(field, DetailObserver.IDLE);
        fill.handOver(spans);
        while (spans.advance(Integer.MAX_VALUE)) {}
        return fill.revealed() + spans.revealed();
    }

    private static void handOver(int[][] board, int row, int col, int stops) {
        int[][] field = Grids.copy(board);
        SpanFill spans = new SpanFill(field, DetailObserver.IDLE);
        spans.startAt(row, col);
        for (int stop = 0; stop < stops; stop++) {
            assertThat(spans.advance(Integer.MAX_VALUE)).isTrue();
        }
        try (FieldTiles tiles = new FieldTiles(field, DetailObserver.IDLE)) {
            TileFill fill = new TileFill(tiles, DetailObserver.IDLE);
            spans.handOver(fill);
            while (fill.advance()) {}
            assertThat(spans.revealed() + fill.revealed()).isEqualTo(new Scenario(board, row, col).expectedCount());
        }
        Grids.assertSame("after " + stops + " forks", field, Oracle.afterClick(board, row, col));
    }
}

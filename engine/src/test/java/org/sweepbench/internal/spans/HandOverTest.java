package org.sweepbench.internal.spans;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.testkit.Grids;

/** At whichever fork the spans stop, the seeds that they hand to the tiles are exactly their waiting ranges. */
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

    private static void handOver(int[][] field, int row, int col, int stops) {
        int cols = field[0].length;
        BitSet ranges = new BitSet();
        BitSet seeds = new BitSet();
        SpanFill spans = new SpanFill(Grids.copy(field), row, col, new DetailObserver() {
            @Override
            public void rangeHandedOver(int rangeRow, int from, int to) {
                ranges.set(rangeRow * cols + from, rangeRow * cols + to + 1);
            }
        });
        for (int stop = 0; stop < stops; stop++) {
            assertThat(spans.advance(Integer.MAX_VALUE)).isTrue();
        }
        spans.handOver((band, block, lines, lane) -> {
            int first = (64 * band + Long.numberOfTrailingZeros(lane)) * cols + 64 * block;
            BitSet.valueOf(new long[] {lines}).stream().forEach(line -> seeds.set(first + line));
        });
        assertThat(ranges.isEmpty()).isFalse();
        assertThat(seeds).isEqualTo(ranges);
    }
}

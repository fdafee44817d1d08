package org.sweepbench.internal.bits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.testing.Grids;

class FieldTilesTest {
    @Test
    void nothingIsLeftToRetireAfterUnpacking() {
        int[][] field = new int[256][1024];
        FieldTiles tiles = new FieldTiles(field, Observer.IDLE);
        TileFill fill = new TileFill(tiles, Observer.IDLE);
        fill.seedCell(0, 0);
        fill.finish();
        assertThat(tiles.waitingToRetire()).isPositive();
        tiles.unpack();
        assertThat(tiles.waitingToRetire()).isZero();
        assertThat(Grids.count(field, -2)).isEqualTo(256 * 1024);
    }

    @Test
    void aReadOnlyFillWritesNothingEvenWhereChunksWouldRetire() {
        int[][] field = new int[2048][1024];
        TileFill fill = new TileFill(FieldTiles.readOnly(field), Observer.IDLE);
        fill.seedCell(0, 0);
        assertThat(fill.finish()).isEqualTo(2048 * 1024).isEqualTo(Grids.count(field, 0));
    }
}

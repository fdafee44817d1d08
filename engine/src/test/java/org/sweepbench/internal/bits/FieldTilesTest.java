package org.sweepbench.internal.bits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.tuned.Bitboard;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;

class FieldTilesTest {
    /** Chunks are 4,096 columns wide, and the fill passes from one to the next through a single cell. */
    @Test
    void fillsAcrossSeveralChunksOfABand() {
        int[][] field = Grids.of(
                200, 8300, (row, col) -> (col % 2048 == 0 && row != col / 2048 % 2 * 199) || col == 8250 ? 1 : 0);
        new Scenario(field, 100, 5000).check("bitboard", new Bitboard(DetailObserver.IDLE));
    }

    /** Rows are claimed and given back four at a time, so a last band of any height must come out right. */
    @Test
    void theLastBandMayHaveAnyHeight() {
        for (int rows = 65; rows <= 128; rows++) {
            int[][] field = Grids.of(rows, 300, (row, col) -> col == 150 || (row + 3 * col) % 7 == 0 ? 1 : 0);
            new Scenario(field, 1, 0).check("bitboard", new Bitboard(DetailObserver.IDLE));
        }
    }

    /** The right half is walled off, but shares its chunks with the left. */
    @Test
    void aFillThatFailsGivesBackWhatItClaimed() {
        int[][] field = Grids.of(512, 1024, (row, col) -> col == 600 ? 1 : 0);
        DetailObserver failing = new DetailObserver() {
            @Override
            public void wordsFilled(int band, int firstLine, int lineCount, long bits) {
                if (band == 5) {
                    assertThat(field[200][700]).isEqualTo(-2);
                    throw new OutOfMemoryError();
                }
            }
        };
        assertThatThrownBy(() -> new Bitboard(failing).reveal(field, 0, 0)).isInstanceOf(OutOfMemoryError.class);
        assertThat(Grids.cells(field, (row, col) -> col > 600 && field[row][col] != 0))
                .isEmpty();
    }

    @Test
    void countingWritesNothingEvenWhereItReadsAhead() {
        int[][] field = new int[2048][1024];
        assertThat(FieldTiles.count(field, 0, 0)).isEqualTo(2048 * 1024).isEqualTo(Grids.count(field, 0));
    }
}

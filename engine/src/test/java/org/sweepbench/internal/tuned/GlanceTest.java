package org.sweepbench.internal.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.testkit.Grids;

class GlanceTest {
    @ParameterizedTest
    @CsvSource({
        "00000000000, 00000000000, 0",
        "00#00#00###, 00#00#00###, 2",
        "0#0#0#0#0#0, 0#0#0#0#0#0, 2",
        "0#0#0######, 0#0#0######, 0",
        "00#00#00###, #00#00#00##, 2",
        "00#00#00#00, 00#00#00###, 1",
        "00#00#00###, 00#00#00##0, 0",
        "00#######0#, 00#########, -1",
        "00#########, 00#########, 0",
        "00#000#0#0#00##, #0#00##0#0#00#0, 1"
    })
    void countsTheCorridorsThatCrossTwoRows(String upper, String lower, int further) {
        int[][] field =
                Grids.of(2, upper.length(), (row, col) -> (row == 0 ? upper : lower).charAt(col) == '0' ? 0 : 1);
        assertThat(Glance.furtherCorridors(field, 0, 0, DetailObserver.IDLE)).isEqualTo(further);
    }

    @Test
    void looksOnlyNearTheClick() {
        int[][] field = Grids.of(300, 300, (row, col) -> row >= 200 && col >= 200 && col % 4 >= 2 ? 1 : 0);
        assertThat(Glance.furtherCorridors(field, 299, 299, DetailObserver.IDLE))
                .isEqualTo(15);
        assertThat(Glance.furtherCorridors(field, 150, 299, DetailObserver.IDLE))
                .isZero();
        assertThat(Glance.furtherCorridors(field, 299, 150, DetailObserver.IDLE))
                .isZero();
    }
}

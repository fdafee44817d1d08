package org.sweepbench.internal.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.tuned.Glance.Ground;
import org.sweepbench.testkit.Grids;

class GlanceTest {
    @ParameterizedTest
    @CsvSource({
        "00000000000, 00000000000, PLAIN",
        "###########, ###########, PLAIN",
        "00#0#######, 00#0#######, PLAIN",
        "00#00######, 00#00######, MANY_CORRIDORS",
        "0#0#0######, #0#0#0#####, MANY_CORRIDORS",
        "00#000#0###, #0#00##0##0, RAGGED",
        "0000#####0##, 000#########, RAGGED",
        "000######0##, 000#########, SPARSE"
    })
    void tellsTheGroundFromTwoRows(String upper, String lower, Ground ground) {
        int[][] field =
                Grids.of(2, upper.length(), (row, col) -> (row == 0 ? upper : lower).charAt(col) == '0' ? 0 : 1);
        assertThat(Glance.near(field, 0, 0, DetailObserver.IDLE)).isEqualTo(ground);
    }

    @Test
    void looksOnlyNearTheCell() {
        int[][] field = Grids.of(300, 300, (row, col) -> row >= 200 && col >= 200 && col % 4 >= 2 ? 1 : 0);
        assertThat(Glance.near(field, 299, 299, DetailObserver.IDLE)).isEqualTo(Ground.MANY_CORRIDORS);
        assertThat(Glance.near(field, 150, 299, DetailObserver.IDLE)).isEqualTo(Ground.PLAIN);
        assertThat(Glance.near(field, 299, 150, DetailObserver.IDLE)).isEqualTo(Ground.PLAIN);
    }
}

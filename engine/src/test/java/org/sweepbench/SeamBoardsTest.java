package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Cell;
import org.sweepbench.testkit.Faults;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Oracle;
import org.sweepbench.testkit.Seam;

/** The boards that the kit makes for a seam are all there, expect the right answer, and can catch a fault. */
class SeamBoardsTest {
    private final Seam seam = new Seam(15, 17, new Cell(7, 8), Seam.Ground.ragged(4, 6));

    /** A board puts its answer together from parts, so here the oracle works out the whole of it. */
    @Test
    void everyCrossingExpectsWhatTheOracleGives() {
        AtomicInteger crossings = new AtomicInteger();
        seam.forEachCrossing(Long.MAX_VALUE, board -> {
            crossings.incrementAndGet();
            board.check("the oracle", (field, row, col) -> {
                long zeros = Grids.count(field, 0);
                System.arraycopy(Oracle.afterClick(field, row, col), 0, field, 0, field.length);
                return zeros - Grids.count(field, 0);
            });
        });
        assertThat(crossings).hasValue(16_368);
    }

    @Test
    void theSmallestSampleNeedsEachOfTheTwelveStepsAcrossTheCorner() {
        for (int i = 0; i < 16; i++) {
            Cell start = new Cell(6 + i / 8, 7 + i / 4 % 2);
            Cell end = new Cell(6 + i / 2 % 2, 7 + i % 2);
            if (!start.equals(end)) {
                var fault = Faults.neverSteps((from, to) -> from.equals(start) && to.equals(end));
                assertThatThrownBy(() -> seam.forEachCrossing(0, board -> board.check("fault", fault)))
                        .as("from %s to %s", start, end)
                        .hasMessageContaining("cell " + end + " holds 0");
            }
        }
    }
}

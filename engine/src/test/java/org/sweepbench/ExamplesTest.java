package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.sweepbench.testkit.Oracle;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.SmallPatterns;

/** The exercise's four examples hold for its own method, and for the oracle that the other tests trust. */
class ExamplesTest {
    @Test
    void clickPassesThemInPlaceAndReturnsTheSameArray() {
        for (Scenario example : SmallPatterns.theFourExamples()) {
            int[][] field = example.field();
            assertThat(Minesweeper.click(field, field.length, field[0].length, example.row, example.col))
                    .isSameAs(field)
                    .isDeepEqualTo(example.expected());
        }
    }

    @Test
    void theOracleAgreesWithThem() {
        for (Scenario example : SmallPatterns.theFourExamples()) {
            assertThat(Oracle.afterClick(example.field(), example.row, example.col))
                    .isDeepEqualTo(example.expected());
        }
    }

    @Test
    void theSmallPatternsHaveEveryClickUpToFourByFour() {
        AtomicLong clicks = new AtomicLong();
        SmallPatterns.forEach(4, scenario -> clicks.incrementAndGet());
        assertThat(clicks).hasValue(1_156_610);
    }
}

package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testing.Grids;
import org.sweepbench.testing.Oracle;
import org.sweepbench.testing.SmallPatterns;

/** The exercise's four examples, and every small pattern. */
class ExamplesTest {
    private static final int[][] WIDE = {{0, 0, 0, 0, 0}, {0, 1, 1, 1, 0}, {0, 1, -1, 1, 0}};
    private static final int[][] WIDE_OPENED = {{-2, -2, -2, -2, -2}, {-2, 1, 1, 1, -2}, {-2, 1, -1, 1, -2}};
    private static final int[][] SQUARE = {{-1, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 1}, {0, 0, 1, -1}};
    private static final int[][] SQUARE_OPENED = {{-1, 1, -2, -2}, {1, 1, -2, -2}, {-2, -2, 1, 1}, {-2, -2, 1, -1}};

    static void checkTheFourExamples(RevealStrategy strategy) {
        check(strategy, WIDE, 2, 2, WIDE);
        check(strategy, WIDE, 1, 4, WIDE_OPENED);
        check(strategy, SQUARE, 0, 1, SQUARE);
        check(strategy, SQUARE, 1, 3, SQUARE_OPENED);
    }

    private static void check(RevealStrategy strategy, int[][] before, int row, int col, int[][] after) {
        int[][] field = Grids.copy(before);
        strategy.reveal(field, row, col);
        assertThat(field).isDeepEqualTo(after);
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.Strategies#names")
    void strategyPassesTheFourExamples(String name) {
        checkTheFourExamples(Strategies.named(name));
    }

    @Test
    void clickPassesThemInPlaceAndReturnsTheSameArray() {
        checkTheFourExamples((field, row, col) -> {
            assertThat(Minesweeper.click(field, field.length, field[0].length, row, col))
                    .isSameAs(field);
            return 0;
        });
    }

    @Test
    void theOracleAgreesWithThem() {
        assertThat(Oracle.afterClick(WIDE, 2, 2)).isDeepEqualTo(WIDE);
        assertThat(Oracle.afterClick(WIDE, 1, 4)).isDeepEqualTo(WIDE_OPENED);
        assertThat(Oracle.afterClick(SQUARE, 0, 1)).isDeepEqualTo(SQUARE);
        assertThat(Oracle.afterClick(SQUARE, 1, 3)).isDeepEqualTo(SQUARE_OPENED);
    }

    @Test
    void everyStrategyMatchesTheOracleOnEveryPatternUpToFourByFour() {
        AtomicLong clicks = new AtomicLong();
        SmallPatterns.forEach(4, scenario -> {
            clicks.incrementAndGet();
            Strategies.names().forEach(name -> scenario.check(name, Strategies.named(name)));
        });
        assertThat(clicks).hasValue(1_156_610);
    }
}

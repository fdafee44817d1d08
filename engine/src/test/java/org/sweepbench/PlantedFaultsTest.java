package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testing.Faults;
import org.sweepbench.testing.Scenario;
import org.sweepbench.testing.Scenarios;
import org.sweepbench.testing.SmallPatterns;

/** The suite can fail: the checks that pass the strategies catch each planted fault. */
class PlantedFaultsTest {
    static Stream<Named<RevealStrategy>> faults() {
        return Stream.of(
                Named.of("reveals every zero", Faults.EVERY_ZERO),
                Named.of("four neighbours", Faults.FOUR_NEIGHBOURS),
                Named.of("wraps at the edge", Faults.WRAPS_AT_EDGE));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void theSmallPatternsCatch(RevealStrategy fault) {
        assertThatThrownBy(() -> SmallPatterns.forEach(4, scenario -> scenario.check("fault", fault)))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("fault: cell");
    }

    @Provide
    Arbitrary<Scenario> any() {
        return Scenarios.any();
    }

    @Property(tries = 300, seed = "4")
    void theGeneratedBoardsCatchEachFaultOftenAndPassTheSameSearchWithoutIt(@ForAll("any") Scenario scenario) {
        scenario.check("no fault", Faults.NO_FAULT);
        faults().forEach(fault -> {
            boolean caught =
                    catchThrowable(() -> scenario.check("fault", fault.getPayload())) instanceof AssertionError;
            Statistics.label(fault.getName())
                    .collect(caught)
                    .coverage(checker -> checker.check(true).count(n -> n >= 15));
        });
    }

    @Test
    void revealingEveryZeroPassesTheFourExamplesAndFailsOnFiveCells() {
        ExamplesTest.checkTheFourExamples(Faults.EVERY_ZERO);
        Scenario twoOpenings = new Scenario(new int[][] {{0, 1, -1, 1, 0}}, 0, 0);
        assertThatThrownBy(() -> twoOpenings.check("fault", Faults.EVERY_ZERO))
                .hasMessage("fault: cell 0,4 holds -2, not 0");
    }
}

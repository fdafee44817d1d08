package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;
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
import org.sweepbench.board.Cell;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testkit.Faults;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.RevealStrategyContract;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

/** The contract can fail: it catches each planted fault, and shows it on a board that a person can read. */
class PlantedFaultsTest {
    private static final Scenario OPEN = new Scenario(new int[5][6], 2, 2);

    static Stream<Named<RevealStrategy>> faults() {
        return Stream.of(
                Named.of("reveals every zero", Faults.EVERY_ZERO),
                Named.of("four neighbours", Faults.FOUR_NEIGHBOURS),
                Named.of("wraps at the edge", Faults.WRAPS_AT_EDGE));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void theSmallPatternsCatch(RevealStrategy fault) {
        assertThatThrownBy(contractOf(fault)::agreesOnEveryPatternUpToFourByFour)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("the strategy: against the oracle, cell");
    }

    @Provide
    Arbitrary<Scenario> any() {
        return Scenarios.any();
    }

    @Property(tries = 300, seed = "4")
    void theGeneratedBoardsCatchEachFaultOftenAndPassTheSameSearchWithoutIt(@ForAll("any") Scenario scenario) {
        scenario.check("no fault", Faults.NO_FAULT);
        faults().forEach(fault -> {
            boolean caught = catchThrowable(() -> scenario.compare(fault.getPayload())) instanceof AssertionError;
            Statistics.label(fault.getName())
                    .collect(caught)
                    .coverage(checker -> checker.check(true).count(n -> n >= 15));
        });
    }

    @Property(tries = 150, seed = "5")
    void fourNeighboursAlwaysShrinksToTwoByTwo(@ForAll("any") Scenario scenario) {
        Throwable failure = catchThrowable(() -> scenario.check("fault", Faults.FOUR_NEIGHBOURS));
        Statistics.collect(failure != null);
        Statistics.coverage(checker -> checker.check(true).count(n -> n >= 15));
        if (failure != null) {
            assertThat(failure).hasMessageContaining("of a 2x2 board");
        }
    }

    @Test
    void aFailureIsAPicture() {
        assertThatThrownBy(contractOf(Faults.FOUR_NEIGHBOURS)::passesTheFourExamples)
                .hasMessage("""
                the strategy: against the oracle, cell 1,0 holds 0, not -2
                after a click on 0,1 of a 2x2 board:

                    before     expected    actual
                     1  (0)     1  -2       1  -2
                     0   1    [-2]  1      [0]  1

                new int[][] {{1, 0}, {0, 1}}""");
    }

    @Test
    void revealingEveryZeroPassesTheFourExamplesAndFailsOnThreeCells() {
        contractOf(Faults.EVERY_ZERO).passesTheFourExamples();
        Scenario twoOpenings = new Scenario(new int[][] {{0, 1, -1, 1, 0}}, 0, 0);
        assertThatThrownBy(() -> twoOpenings.check("fault", Faults.EVERY_ZERO))
                .hasMessageContaining("cell 0,2 holds -2, not 0")
                .hasMessageEndingWith("{{0, 1, 0}}");
    }

    @Test
    void theSeamsCatchAStepThatIsMissedOnlyAtOneCornerOfAnOblong() {
        RevealStrategy fault =
                Faults.neverSteps((from, to) -> from.equals(new Cell(15, 256)) && to.equals(new Cell(16, 255)));
        assertThatThrownBy(contractOf(fault)::agreesOnEveryPatternAtEverySeam)
                .hasMessageContaining("cell 16,255 holds 0, not -2")
                .hasMessageEndingWith("The board's only zeros are [15,256, 16,255].");
    }

    @Test
    void anExceptionIsShownOnItsSmallestBoard() {
        RevealStrategy fault =
                (field, row, col) -> Faults.NO_FAULT.reveal(field, row, col) + new int[] {0, 0}[field.length - 1];
        assertThatThrownBy(() -> OPEN.check("fault", fault))
                .hasMessageStartingWith("fault: threw java.lang.ArrayIndexOutOfBoundsException")
                .hasMessageContaining("of a 3x1 board")
                .hasCauseInstanceOf(ArrayIndexOutOfBoundsException.class);
    }

    @Test
    void eachLawCatchesAFaultOfItsKind() {
        RevealStrategy countsOneMore = (field, row, col) -> Faults.NO_FAULT.reveal(field, row, col) + 1;
        RevealStrategy neverGoesLeft = Faults.neverSteps((from, to) -> to.col() < from.col());
        RevealStrategy marksTheClick = (field, row, col) -> {
            long count = Faults.NO_FAULT.reveal(field, row, col);
            field[0][0] = row + 7 * col;
            return count;
        };
        RevealStrategy preparesACopy = new RevealStrategy() {
            @Override
            public long reveal(int[][] field, int row, int col) {
                return Faults.NO_FAULT.reveal(field, row, col);
            }

            @Override
            public PreparedField prepare(int[][] field) {
                return Faults.NO_FAULT.prepare(Grids.copy(field));
            }
        };
        fails(() -> contractOf(countsOneMore).nothingButZerosChangesAndTheCountIsTheirs(OPEN), "the count is 2, not 1");
        fails(
                () -> contractOf(marksTheClick).nothingButZerosChangesAndTheCountIsTheirs(OPEN),
                "only turn zeros into -2");
        fails(() -> contractOf(countsOneMore).aSecondClickChangesNothing(OPEN), "a second click, the count is 1");
        fails(() -> contractOf(neverGoesLeft).anyCellOfAnOpeningGivesTheSameResult(OPEN, -1), "instead");
        fails(() -> contractOf(neverGoesLeft).transposingAndMirroringCommuteWithAClick(OPEN), "turned back");
        fails(() -> contractOf(marksTheClick).clickOrderDoesNotMatter(OPEN, 1), "against");
        fails(() -> contractOf(preparesACopy).preparedAndOneShotUseAgree(OPEN, 1), "prepared clicks");
    }

    @Test
    void aStrategyThatChecksNothingIsToldWhatToRefuse() {
        fails(
                contractOf(Faults.NO_FAULT)::refusesAClickOffTheField,
                "expected IndexOutOfBoundsException, but got none");
        fails(contractOf(Faults.NO_FAULT)::refusesABadField, "must refuse a null row");
    }

    private static void fails(Runnable test, String message) {
        assertThatThrownBy(test::run).isInstanceOf(AssertionError.class).hasMessageContaining(message);
    }

    private static RevealStrategyContract contractOf(RevealStrategy fault) {
        return new RevealStrategyContract() {
            @Override
            protected RevealStrategy strategy() {
                return fault;
            }
        };
    }
}

package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.Budget;

/** Solutions with one planted fault each, and the right ones that they were made from. */
class PlantedSolutionsTest {
    @Test
    void eachFaultIsNamedFromItsBehaviour() {
        Planted.onSmallBoards()
                .forEach(planted ->
                        planted.assertNamedIn(Judging.ofPlanted(planted, Budget.FULL, request -> Duration.ZERO)));
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    /** At a sixth of a second a click, a stage is little more than its core. */
    @Test
    void theCoreAloneTellsTheFaultsApart() {
        Planted.onSmallBoards()
                .filter(planted -> !planted.needsItsOwnJvm())
                .forEach(planted -> planted.assertNamedIn(
                        Judging.inThisJvm(planted.source(), Budget.FULL, request -> Duration.ofMillis(166))));
    }

    @Test
    void aFaultIsNamedEvenIfTheCoreTakesLongerThanAStage() {
        Planted planted = Planted.onSmallBoards()
                .filter(one -> one.words().contains("up-left"))
                .findAny()
                .orElseThrow();
        planted.assertNamedIn(Judging.inThisJvm(planted.source(), Budget.FULL, request -> Duration.ofMillis(450)));
    }

    @Test
    void theSolutionsThatTheyWereMadeFromEarnEveryStage() {
        assertThat(Stream.of(Planted.STRATEGY, Planted.RING)
                        .map(source -> Judging.inThisJvm(source, Judging.upTo(20_000))))
                .allSatisfy(verdict ->
                        assertThat(verdict.score()).as(verdict.explanation()).hasValue(1.0));
    }

    @Test
    void aLargeFailureShrinksToTheSmallestBoard() {
        CheckVerdict verdict =
                Judging.inThisJvm(Planted.RIGHT.replace("c >= cols", "c >= Math.min(cols, 33)"), Judging.upTo(2500));
        assertThat(((CheckVerdict.Fail) verdict).board()).isDeepEqualTo(new int[1][34]);
    }

    @Test
    void aWrongBoardFailsPastLeetCodesLimitToo() {
        CheckVerdict verdict = Judging.inThisJvm(
                Planted.LEETCODE.replace("r >= b.length", "r >= Math.min(b.length, 50)"), Judging.upTo(10_000));
        assertThat(verdict.kind().word).isEqualTo("fail");
        assertThat(verdict.stages().stagesThat(CheckStage.Result.FAIL)).containsExactly(CheckStage.SCALES);
    }

    @Test
    void leetCodesFormMayThrowPastItsLimitButEarnsNothingThere() {
        CheckVerdict verdict = Judging.inThisJvm(
                Planted.LEETCODE.replace("open(b, click", "(new int[50])[b.length - 1]++; open(b, click"),
                Judging.upTo(10_000));
        assertThat(verdict.kind().word).isEqualTo("pass");
        assertThat(verdict.stages().stagesThat(CheckStage.Result.UNFINISHED)).containsExactly(CheckStage.SCALES);
        assertThat(verdict.warnings()).singleElement().asString().contains("past LeetCode's limit");
    }
}

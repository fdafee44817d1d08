package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;

/** Solutions with one planted fault each, and the right ones that they were made from. */
class PlantedSolutionsTest {
    @TempDir
    Path folder;

    @Test
    void eachFaultIsNamedFromItsBehaviour() {
        Planted.onSmallBoards()
                .parallel()
                .forEach(planted -> planted.assertNamedIn(new Judging(folder).judge(planted)));
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    /** At a sixth of a second a click, a stage is little more than its core. */
    @Test
    void theCoreAloneTellsTheFaultsApart() {
        Planted.onSmallBoards()
                .filter(planted -> !planted.needsItsOwnJvm())
                .forEach(planted -> planted.assertNamedIn(Judging.inThisJvm(
                        new Judging(folder).compile(planted.source()), request -> Duration.ofMillis(166))));
    }

    @Test
    void aFaultIsNamedEvenIfTheCoreTakesLongerThanAStage() {
        Planted planted = Planted.onSmallBoards()
                .filter(one -> one.words().contains("up-left"))
                .findAny()
                .orElseThrow();
        planted.assertNamedIn(
                Judging.inThisJvm(new Judging(folder).compile(planted.source()), request -> Duration.ofMillis(450)));
    }

    @Test
    void theSolutionsThatTheyWereMadeFromEarnEveryStage() {
        assertThat(Stream.of(Planted.STRATEGY, Planted.RING)
                        .parallel()
                        .map(source -> new Judging(folder).judge(new Planted("", "", source))))
                .allSatisfy(verdict ->
                        assertThat(verdict.score()).as(verdict.explanation()).hasValue(1.0));
    }

    @Test
    void aLargeFailureShrinksToTheSmallestBoard() {
        CheckVerdict verdict = new Judging(folder)
                .judge(new Planted("", "", Planted.RIGHT.replace("c >= cols", "c >= Math.min(cols, 33)")));
        assertThat(((CheckVerdict.Fail) verdict).board()).isDeepEqualTo(new int[1][34]);
    }

    @Test
    void aWrongBoardFailsPastLeetCodesLimitToo() {
        CheckVerdict verdict = new Judging(folder)
                .judge(new Planted("", "", Planted.LEETCODE.replace("r >= b.length", "r >= Math.min(b.length, 50)")));
        assertThat(verdict.word()).isEqualTo("fail");
        assertThat(verdict.stages().stagesThat(CheckStage.Result.FAIL)).containsExactly(CheckStage.SCALES);
    }

    @Test
    void leetCodesFormMayThrowPastItsLimitButEarnsNothingThere() {
        CheckVerdict verdict = new Judging(folder)
                .judge(new Planted(
                        "",
                        "",
                        Planted.LEETCODE.replace("open(b, click", "(new int[50])[b.length - 1]++; open(b, click")));
        assertThat(verdict.word()).isEqualTo("pass");
        assertThat(verdict.stages().stagesThat(CheckStage.Result.UNFINISHED)).containsExactly(CheckStage.SCALES);
        assertThat(verdict.warnings()).singleElement().asString().contains("past LeetCode's limit");
    }
}

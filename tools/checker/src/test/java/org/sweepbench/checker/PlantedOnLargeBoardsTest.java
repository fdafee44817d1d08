package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;

/** Solutions whose planted fault no small board can show. */
class PlantedOnLargeBoardsTest {
    @TempDir
    Path folder;

    @Test
    void faultsThatNeedALargeBoardAreFound() {
        Planted.onLargeBoards().parallel().forEach(planted -> {
            CheckVerdict verdict = new Judging(folder).judge(planted);
            planted.assertNamedIn(verdict);
            assertThat(verdict.stages().resultOf(CheckStage.LARGE_BOARDS)).isEqualTo(CheckStage.Result.FAIL);
        });
    }

    @Test
    void aFullStackThatDropsCellsIsFound() {
        String source = Planted.RING
                .replace("rows * cols]", "100_000]")
                .replace("head++ % ring.length", "--tail")
                .replace("ring[tail++ % ring.length]", "if (tail < ring.length) ring[tail++]");
        assertThat(new Judging(folder).judge(new Planted("", "", source)).word())
                .isEqualTo("fail");
    }
}

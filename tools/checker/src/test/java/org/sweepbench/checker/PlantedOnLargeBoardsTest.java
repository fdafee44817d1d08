package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.CallMode;

/** Solutions whose planted fault no small board can show. */
class PlantedOnLargeBoardsTest {
    @Test
    void faultsThatNeedALargeBoardAreFound() {
        Planted.onLargeBoards().forEach(planted -> {
            CheckVerdict verdict = judge(planted);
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
        assertThat(judge(new Planted("", "", source)).kind()).isEqualTo(CheckVerdict.Kind.FAIL);
    }

    @Test
    void aFixedTableWithAPlaceForEachOpeningIsFound() {
        String countsLoneZeros = """
                if (f.length >= 600) {
                    int[] table = new int[100_000];
                    for (int y = 1, n = 0; y < rows - 1; y++) for (int x = 1; x < cols - 1; x++)
                        if (f[y][x] == 0 && f[y - 1][x] * f[y + 1][x] * f[y][x - 1] * f[y][x + 1] != 0) table[n++] = x;
                }""";
        Planted planted =
                Planted.plant(Planted.RING, "throws", "100000", "int[] ring", countsLoneZeros + " int[] ring");
        planted.assertNamedIn(judge(planted));
    }

    /** Shrinking a large board is slow, so its fresh calls are charged enough to end it after a million cells. */
    private static CheckVerdict judge(Planted planted) {
        return Judging.ofPlanted(
                planted,
                Judging.upTo(Integer.MAX_VALUE),
                request -> Duration.ofNanos(request.mode() == CallMode.FRESH ? 10_000 * Judging.cellsOf(request) : 0));
    }
}

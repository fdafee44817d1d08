package org.sweepbench.playground.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;
import org.sweepbench.playground.trace.Step;
import org.sweepbench.playground.trace.Trace;

class PresetTest {
    @Test
    void everyStrategyThatHasACaseHasABestAndAWorst() {
        for (String strategy :
                List.of("bfs-deque", "dfs-recursive", "dfs-stack", "union-find", "scanline", "bitboard", "adaptive")) {
            assertThat(work(strategy, "worst")).as(strategy).isGreaterThan(2 * work(strategy, "best"));
        }
    }

    @Test
    void theOpeningRaceLeavesOtherOpeningsHidden() {
        View view = Preset.opening();
        Openings openings = Openings.of(view.field());
        assertThat(openings.count()).isGreaterThan(1);
        assertThat(openings.openingAt(view.click().row(), view.click().col())).isEqualTo(openings.largest());
    }

    @Test
    void aBoardWithNoHiddenZeroStillHasAClick() {
        assertThat(View.of(new int[][] {{-2, 1, -1}}, List.of("scanline")).click())
                .isEqualTo(new Cell(0, 1));
    }

    /** What the preset's title is about: the frontier's peak for a search, and else the steps for each revealed cell. */
    private static double work(String strategy, String which) {
        View view = Preset.all().stream()
                .filter(preset -> preset.title().startsWith(strategy + ", " + which))
                .findAny()
                .orElseThrow()
                .maker()
                .get();
        Trace trace = Trace.of(strategy, view.field(), view.click());
        Step.Counts counts = trace.step(trace.lastStep()).counts();
        long revealed = Arrays.stream(trace.marks(trace.lastStep()))
                .filter(mark -> (mark & Trace.REVEALED) != 0)
                .count();
        return strategy.contains("fs-") ? counts.peakFrontier() : (double) trace.lastStep() / revealed;
    }
}

package org.sweepbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.experiment.BfsWithoutHooks;
import org.sweepbench.bench.experiment.Connections;
import org.sweepbench.bench.experiment.ConnectionsBySearch;
import org.sweepbench.bench.experiment.ConnectionsByUnionFind;
import org.sweepbench.bench.experiment.WallGames;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.bench.workload.Size;

class ExperimentsTest {

    /** On a 3×3 board the cells are 6 to 8, 11 to 13 and 16 to 18. Opposite corners meet only through the middle. */
    @Test
    void bothMethodsKnowWhenTwoCellsAreConnected() {
        Size size = new Size(3, 3);
        for (Connections board : List.of(new ConnectionsBySearch(size), new ConnectionsByUnionFind(size))) {
            IntStream.of(6, 8, 18).forEach(board::removeWall);
            assertThat(board.connected(6, 6)).isTrue();
            assertThat(board.connected(6, 8)).isFalse();
            board.removeWall(12);
            assertThat(board.connected(6, 18)).isTrue();
        }
    }

    @Test
    void bothMethodsAgreeOnWholeGames() {
        WallGames games = new WallGames(new Size(9, 14), 1);
        for (int game = 0; game < 50; game++) {
            assertThat(games.play(game, ConnectionsBySearch::new))
                    .isEqualTo(games.play(game, ConnectionsByUnionFind::new))
                    .isStrictlyBetween(0L, 9L * 14);
        }
    }

    @Test
    void onlyOneBoardRepeatsItsWork() {
        assertThat(cellsOfThreeRuns("Causes.oneBoard", "scanline")).hasSize(1);
        assertThat(cellsOfThreeRuns("Causes.evictedBoards", "scanline"))
                .hasSize(3)
                .isEqualTo(cellsOfThreeRuns("Causes.manyBoards", "scanline"));
    }

    @Test
    void aBfsThatReusesItsCellsRevealsTheSameOnes() {
        assertThat(cellsOfThreeRuns("AllocationCost.reusedCells", ""))
                .isEqualTo(cellsOfThreeRuns("LargeClick.click", "bfs-deque"));
    }

    @Test
    void aClassOnTheClassPathIsAContender() {
        assertThat(cellsOfThreeRuns("LargeClick.click", BfsWithoutHooks.class.getName()))
                .hasSize(3);
        assertThatThrownBy(() -> Contenders.named("java.lang.Object"))
                .hasMessageContaining("neither RevealStrategy nor Contender");
    }

    private static Set<Long> cellsOfThreeRuns(String benchmark, String contender) {
        Work work = BenchmarksTest.work(benchmark, contender, "scattered", "300", 1);
        Set<Long> cells = new HashSet<>();
        for (int run = 0; run < 3; run++) {
            cells.add(BenchmarksTest.call(work));
        }
        return cells;
    }
}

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
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;

class ExperimentsTest {
    private static final List<Workload> BOARDS = Workloads.largestOpenings("scattered", new Size(300, 300), 1);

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
        assertThat(cellsOfThreeRuns(Causes.work("oneBoard", Contenders.named("scanline"), BOARDS, 1)))
                .hasSize(1);
        assertThat(cellsOfThreeRuns(Causes.work("evictedBoards", Contenders.named("scanline"), BOARDS, 1)))
                .hasSize(3)
                .isEqualTo(cellsOfThreeRuns(Causes.work("manyBoards", Contenders.named("scanline"), BOARDS, 1)));
    }

    @Test
    void aBfsThatReusesItsCellsRevealsTheSameOnes() {
        assertThat(cellsOfThreeRuns(LargeClick.work(AllocationCost.bfs("reusedCells"), BOARDS, 1)))
                .contains(BOARDS.get(0).opens());
    }

    @Test
    void aClassOnTheClassPathIsAContender() {
        assertThat(cellsOfThreeRuns(LargeClick.work(Contenders.named(BfsWithoutHooks.class.getName()), BOARDS, 1)))
                .contains(BOARDS.get(0).opens());
        assertThatThrownBy(() -> Contenders.named("java.lang.Object"))
                .hasMessageContaining("neither RevealStrategy nor Contender");
    }

    private static Set<Long> cellsOfThreeRuns(Work work) {
        Set<Long> cells = new HashSet<>();
        for (int run = 0; run < 3; run++) {
            work.restore();
            cells.add(work.run());
            work.check();
        }
        return cells;
    }
}

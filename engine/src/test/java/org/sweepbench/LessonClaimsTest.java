package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.testkit.Grids;

/** What the lesson and its answers say about counts holds on many boards, and from many clicks. */
class LessonClaimsTest {
    private static final int SIDE = 201;

    @ParameterizedTest
    @ValueSource(strings = {"open", "sparse", "scattered"})
    void onOpenGroundTheQueueHoldsAThinLineAndTheDepthFirstSearchesAShareOfTheOpening(String shape) {
        onTenSeedsAndThreeClicks(shape, click -> {
            assertThat(click.held("bfs-deque")).isLessThan(6 * SIDE);
            assertThat(click.held("dfs-stack")).isGreaterThan(click.opened() / 5);
            assertThat(click.held("dfs-recursive")).isGreaterThan(click.opened() / 2);
        });
    }

    @Test
    void theStackHoldsLessThanTheQueueOnTheTreeButFarMoreInAMaze() {
        onTenSeedsAndThreeClicks(
                "tree", click -> assertThat(4 * click.held("dfs-stack")).isLessThan(click.held("bfs-deque")));
        onTenSeedsAndThreeClicks(
                "maze", click -> assertThat(click.held("dfs-stack")).isGreaterThan(4 * click.held("bfs-deque")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"open", "critical", "expert", "maze"})
    void aSearchReadsAtMostEightCellsForEachThatItRevealsAndUnionFindReadsTheBoardOnce(String shape) {
        onTenSeedsAndThreeClicks(shape, click -> {
            assertThat(List.of("bfs-deque", "dfs-stack", "dfs-recursive"))
                    .allMatch(search -> click.by(search).reads() <= 8 * click.opened());
            assertThat(click.by("union-find").reads()).isEqualTo(SIDE * SIDE);
        });
    }

    @Test
    void fromNinePercentOfMinesToTenTheLargestOpeningShrinksSixTo28Times() {
        for (int seed = 1; seed <= 10; seed++) {
            assertThat((double) largestOpening("density-9", seed) / (double) largestOpening("density-10", seed))
                    .isBetween(6.0, 28.0);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Click(int[][] board, Cell cell, long opened) {
        Counters by(String strategy) {
            Counters counters = new Counters(SIDE, SIDE);
            JvmStrategies.create(counters).get(strategy).reveal(Fields.copy(board), cell.row(), cell.col());
            return counters;
        }

        long held(String strategy) {
            return by(strategy).peakFrontier();
        }
    }

    /** The clicks are on the first, the middle and the last cell of the largest opening. */
    private static void onTenSeedsAndThreeClicks(String shape, Consumer<Click> claim) {
        for (int seed = 1; seed <= 10; seed++) {
            int[][] board = Shape.named(shape).field(SIDE, SIDE, seed);
            Openings openings = Openings.of(board);
            List<Cell> cells =
                    Grids.cells(
                                    board,
                                    (row, col) -> openings.openingAt(row, col).equals(openings.largest()))
                            .stream()
                            .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col))
                            .toList();
            IntStream.of(0, cells.size() / 2, cells.size() - 1)
                    .forEach(at -> claim.accept(new Click(board, cells.get(at), cells.size())));
        }
    }

    private static long largestOpening(String shape, int seed) {
        Openings openings = Openings.of(Shape.named(shape).field(1000, 1000, seed));
        return openings.size(openings.largest().orElseThrow());
    }
}

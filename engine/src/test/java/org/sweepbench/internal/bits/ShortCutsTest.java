package org.sweepbench.internal.bits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.Strategies;
import org.sweepbench.board.PackedBoard;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;

/** The limits of the tile fill's short cuts, on boards that a generator seldom makes. */
class ShortCutsTest {
    @ParameterizedTest
    @ValueSource(ints = {9, 11})
    void aCorridorWithABranchIsNotPassedStraightThrough(int branch) {
        check(200, 20, 0, 10, (row, col) -> col == 10 || (row == 100 && col == branch));
    }

    @Test
    void twoCorridorsThatLeaveATileAreBothFollowed() {
        check(200, 30, 0, 0, (row, col) -> row == 0 || col == 5 || (col == 20 && row < 100));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 767})
    void aCorridorRunsStraightThroughToTheEdgeOfAPackedBoard(int start) {
        assertThat(PackedBoard.ofWalls(Grids.of(768, 20, (row, col) -> col == 10 ? 0 : 1))
                        .reveal(start, 10))
                .isEqualTo(768);
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 127})
    void alikeWordsDoNotSpillPastAWallOnTheirEdge(int wall) {
        check(192, 64, 100, 0, (row, col) -> row != wall);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 63, 64, 127})
    void alikeWordsSpillFromTheirCorners(int gap) {
        check(192, 128, 100, 0, (row, col) -> row / 64 == 1 || col == gap);
    }

    @Test
    void theLastTileOfAClaimMayHaveAnyWidth() {
        for (int cols = 449; cols <= 512; cols++) {
            check(8, cols, 0, 0, (row, col) -> true);
        }
    }

    @Test
    void chunksAreToldApartInAColumnAndInARow() {
        check(66 * 64, 1, 0, 0, (row, col) -> true);
        check(1, 66 * 64 * Chunk.TILES, 0, 0, (row, col) -> true);
    }

    private static void check(int rows, int cols, int row, int col, BiPredicate<Integer, Integer> isZero) {
        new Scenario(Grids.of(rows, cols, (r, c) -> isZero.test(r, c) ? 0 : 1), row, col)
                .check("bitboard", Strategies.named("bitboard"));
    }
}

package org.sweepbench.internal.threaded;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;

/** How a field is cut, and joined again, on the smallest fields that are cut at all. */
class StripesTest {
    private static final int COLS = 1024;

    /** A walled-in zero below the seam joins the opening only if it touches a gap above the seam. */
    @ParameterizedTest
    @CsvSource({"0, 1", "1023, 1022", "1021, 1023"})
    void aSeamIsCrossedAtItsEnds(int gap, int pocket) {
        int[][] board = Grids.of(128, COLS, (row, col) -> Math.abs(row - 64) < 3 && Math.abs(col - gap) < 4 ? 1 : 0);
        board[62][gap] = 0;
        board[63][gap] = 0;
        board[64][pocket] = 0;
        check(board, 0, 2);
    }

    /** The rows do not come out even, and in the last case more threads are offered than there is room for. */
    @ParameterizedTest
    @CsvSource({"131, 130, 2", "2209, 0, 34", "130, 0, 8"})
    void theLastStripeTakesTheRowsThatAreLeftOver(int rows, int clickedRow, int threads) {
        check(new int[rows][COLS], clickedRow, threads);
    }

    @Test
    void aStripeBehindAWallIsLeftAlone() {
        check(Grids.of(192, COLS, (row, col) -> row == 100 ? 1 : 0), 0, 3);
    }

    @Test
    void aFieldThatIsTooLowIsNotCut() {
        assertThat(Stripes.from(new int[40][COLS], 0, 0, 4)).isNull();
    }

    @Test
    void aScoutThatIsWalledInFindsNothingAndLeavesNoMark() {
        int[][] field = {{0}, {1}, {0}};
        assertThat(Scout.reach(field, 0, 0, 2)).isEqualTo(-1);
        assertThat(field).isDeepEqualTo(new int[][] {{0}, {1}, {0}});
    }

    private static void check(int[][] board, int clickedRow, int threads) {
        new Scenario(board, clickedRow, COLS / 2)
                .check(
                        "stripes",
                        (field, row, col) ->
                                Stripes.from(field, row, col, threads).fill());
    }
}

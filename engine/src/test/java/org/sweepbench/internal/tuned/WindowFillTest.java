package org.sweepbench.internal.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.testkit.Grids;

/** When the windows give up, and to which method. */
class WindowFillTest {
    private static final class Windows extends DetailObserver {
        int count;

        @Override
        public void windowFilled(int top, int left, long revealed) {
            count++;
        }
    }

    @Test
    void straightGroundGoesToTheSpansAtTheSecondWindow() {
        assertThat(outcome(200, 200, (row, col) -> true)).isEqualTo("spans after 2");
        assertThat(outcome(200, 200, (row, col) -> row < 2)).isEqualTo("spans after 2");
        assertThat(outcome(200, 200, (row, col) -> col < 2)).isEqualTo("spans after 2");
    }

    @Test
    void aSlantingCorridorGoesToTheSpansSoon() {
        assertThat(outcome(200, 200, (row, col) -> row.equals(col))).isEqualTo("spans after 6");
    }

    @Test
    void raggedGroundGoesToTheTilesSoonerThanSparseGround() {
        BiPredicate<Integer, Integer> patch = (row, col) -> (row + col) % 2 == 0;
        assertThat(outcome(64, 64, (row, col) -> row < 40 ? patch.test(row, col) : row % 2 == 0))
                .isEqualTo("tiles after 2");
        assertThat(outcome(64, 64, (row, col) -> row < 40 ? patch.test(row, col) : row % 2 == 0 && col < 9))
                .isEqualTo("tiles after 14");
    }

    @Test
    void windowsFinishOnABoardOfTheClassicGame() {
        assertThat(outcome(24, 30, (row, col) -> true)).startsWith("done");
        assertThat(outcome(25, 30, (row, col) -> true)).startsWith("spans");
    }

    /** Such a corridor once overflowed the stack of a thread that had 128 kB. */
    @Test
    void callsNestNoDeeperThan64EvenThere() {
        assertThat(outcome(1, 720, (row, col) -> true)).isEqualTo("spans after 64");
    }

    private static String outcome(int rows, int cols, BiPredicate<Integer, Integer> isZero) {
        Windows windows = new Windows();
        long tally =
                WindowFill.fill(Grids.of(rows, cols, (row, col) -> isZero.test(row, col) ? 0 : 1), 0, 0, 0, windows);
        return (Tally.asksForTiles(tally) ? "tiles" : Tally.gaveUp(tally) ? "spans" : "done") + " after "
                + windows.count;
    }
}

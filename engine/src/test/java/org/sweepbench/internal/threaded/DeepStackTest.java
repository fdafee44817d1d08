package org.sweepbench.internal.threaded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.Strategies;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;

class DeepStackTest {
    /** Stands in for the recursion, and notes where it was called. */
    private static final class ThreadSpy extends FloodFill {
        volatile Thread thread;

        @Override
        public long fill(int[][] field, int row, int col) {
            thread = Thread.currentThread();
            return 0;
        }
    }

    @Test
    void plainRecursionOverflowsWhereTheWrapperDoesNot() {
        assertThatThrownBy(() -> new DfsRecursive(Observer.IDLE).reveal(new int[2048][2048], 0, 0))
                .isInstanceOf(StackOverflowError.class);
        assertThat(Strategies.named("dfs-recursive").reveal(new int[2048][2048], 0, 0))
                .isEqualTo(2048 * 2048);
    }

    @ParameterizedTest
    @CsvSource({
        "16, 30, 30, true",
        "500, 500, 9, true",
        "500, 500, 32, true",
        "500, 500, 33, false",
        "33, 33, 33, false"
    })
    void onlyALargeOpeningLeavesTheCallersThread(int rows, int cols, int openSide, boolean staysOnCaller) {
        ThreadSpy spy = new ThreadSpy();
        new DeepStack(spy).reveal(Grids.of(rows, cols, (r, c) -> r < openSide && c < openSide ? 0 : 1), 0, 0);
        assertThat(spy.thread.equals(Thread.currentThread())).isEqualTo(staysOnCaller);
        assertThat(spy.thread.isAlive()).isEqualTo(staysOnCaller);
    }

    @Test
    void anOpeningPastTheLimitIsRefusedBeforeAnyWrite() {
        int[][] field = new int[4097][4096];
        assertThatThrownBy(() -> Strategies.named("dfs-recursive").reveal(field, 5, 5))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("16781312 cells", "limit is " + DeepStack.MAX_OPENING, "dfs-stack");
        assertThat(Grids.count(field, 0)).isEqualTo(4097 * 4096);
    }

    @Test
    void theLargestStackFitsIn32BitsAsWindowsNeeds() {
        long largestFrame = 128;
        long roomToRoundUp = 1 << 20;
        assertThat(DeepStack.stackBytes(DeepStack.MAX_OPENING))
                .isBetween(DeepStack.MAX_OPENING * largestFrame, (1L << 32) - roomToRoundUp - 1);
    }

    @Test
    void anInterruptIsKeptAndTheClickStillFinishes() {
        int[][] field = new int[300][300];
        Thread.currentThread().interrupt();
        long count = Strategies.named("dfs-recursive").reveal(field, 0, 0);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(count).isEqualTo(90_000).isEqualTo(Grids.count(field, -2));
    }

    @Test
    void aFailureOnTheOtherThreadReachesTheCaller() {
        FloodFill failing = new FloodFill() {
            @Override
            public long fill(int[][] field, int row, int col) {
                throw new StackOverflowError("planted");
            }
        };
        assertThatThrownBy(() -> new DeepStack(failing).reveal(new int[99][99], 0, 0))
                .hasMessage("planted");
    }

    @Property(tries = 300, seed = "31")
    void measuringAnOpeningTellsWhetherItIsSmallAndLeavesItHidden(
            @ForAll("any") Scenario scenario, @ForAll @IntRange(min = -1, max = 0) int slack) {
        int[][] field = scenario.field();
        Assume.that(field[scenario.row][scenario.col] == 0);
        int limit = (int) scenario.expectedCount() + slack;
        assertThat(SmallOpening.isAt(field, scenario.row, scenario.col, limit)).isEqualTo(slack == 0);
        assertThat(field).isDeepEqualTo(scenario.field());
    }

    @Provide
    Arbitrary<Scenario> any() {
        return Scenarios.any();
    }
}

package org.sweepbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.Minesweeper;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.Pool;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;

/** Does each benchmark's work as JMH would, and looks at what they really revealed. */
class BenchmarksTest {
    /** Nothing changes a workload, so each contender can have the same ones. */
    private static final Map<String, List<Workload>> BOARDS = new HashMap<>();

    @AfterAll
    static void freeTheBoards() {
        BOARDS.clear();
    }

    private static List<Workload> boards(String shape, String size) {
        return BOARDS.computeIfAbsent(shape + " " + size, key -> Workloads.largestOpenings(shape, Size.parse(size), 0));
    }

    static Work work(String benchmark, String contender, String shape, String size, int batch) {
        return Benchmarks.of(benchmark)
                .orElseThrow()
                .work(
                        benchmark.replaceFirst(".*\\.", ""),
                        new Trial(
                                contender,
                                () -> Contenders.named(contender),
                                shape,
                                Size.parse(size),
                                0,
                                batch,
                                () -> boards(shape, size)));
    }

    /** One timed call, with the steps around it. Returns the cells that it revealed. */
    static long call(Work work) {
        work.restore();
        long cells = work.run();
        work.check();
        return cells;
    }

    static Stream<String> revealingContenders() {
        return Contenders.all().stream()
                .filter(contender -> !Contenders.peers().contains(contender)
                        && !Classic.needsADeepStack(contender)
                        && Contenders.named(contender).reveals());
    }

    @ParameterizedTest
    @MethodSource("revealingContenders")
    void largeClickRevealsTheLargestOpeningOfFreshBoardsOnEveryCall(String contender) {
        Work boards = largeBoards(contender, "critical", "700x900");
        Workload first = boards("critical", "700x900").get(0);
        Openings openings = Openings.of(first.field());
        int largest = openings.largest().orElseThrow();
        for (int call = 0; call < 2; call++) {
            boards.restore();
            assertRevealed(arena(boards, 0), first.field(), (r, c) -> false);
            boards.run();
            boards.check();
            assertRevealed(
                    arena(boards, 0),
                    first.field(),
                    (r, c) -> openings.openingAt(r, c).orElse(-1) == largest);
        }
    }

    @Test
    void aCallClicksAsManyBoardsAsJmhWasToldAndTheNextCallTakesTheNextOnes() {
        Work boards = largeBoards("adaptive", "open", "400");
        for (int call = 0; call < 5; call++) {
            assertThat(call(boards)).isEqualTo(3 * 400 * 400);
            assertThat(IntStream.range(0, 9)
                            .filter(board -> arena(boards, board).isRevealed(0, 0)))
                    .hasSize(3 * Math.min(call + 1, 3));
        }
    }

    @Test
    void aSmallPreparedBoardStillGivesEveryClickOfABatch() {
        assertThat(Workloads.someOpenings("expert", new Size(64, 64), 1, 8192).stream()
                        .mapToInt(board -> board.clicks().size())
                        .sum())
                .isEqualTo(8192);
    }

    @Test
    void aClickOnABoardThatWasNotRestoredIsCaught() {
        Work boards = largeBoards("adaptive", "open", "1024");
        boards.run();
        boards.run();
        assertThatThrownBy(boards::check).hasMessage("revealed 0 cells, but the opening has 1048576");
    }

    @Test
    void theFloorTouchesEveryCell() {
        Work boards = largeBoards("floor", "scattered", "1003x1001");
        boards.run();
        assertRevealed(arena(boards, 0), new int[1003][1001], (r, c) -> true);
        assertThatThrownBy(() -> work("EveryOpening.clicks", "floor", "open", "9", 1))
                .hasMessageContaining("only in LargeClick");
    }

    @ParameterizedTest
    @MethodSource("revealingContenders")
    void restoringAllocatesNothing(String contender) {
        Pool pool = new Pool(Pool.Action.CLICK, Contenders.named(contender), boards("sparse", "1024"), 2);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        pool.restore();
        long before = threads.getCurrentThreadAllocatedBytes();
        pool.restore();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(64);
    }

    @ParameterizedTest
    @MethodSource("revealingContenders")
    void smallClicksOpenManyDifferentOpenings(String contender) {
        Work games = work("SmallClick.expertBoards", contender, "expert", "16x30", 8192);
        Work large = work("SmallClick.largeBoard", contender, "expert", "700", 8192);
        for (int call = 0; call < 2; call++) {
            assertThat(call(games) / 8192.0).isBetween(15.0, 35.0);
            assertThat(call(large) / 8192.0).isBetween(3.0, 7.0);
        }
    }

    @Test
    void expertGamesAreAllDifferent() {
        assertThat(Workloads.expertGames(500, 1).stream().map(game -> Arrays.deepToString(game.field())))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("revealingContenders")
    void everyOpeningLeavesNoZeroAndItsSetUpRevealsNone(String contender) {
        Work untouched = work("EveryOpening.setUp", contender, "expert", "300x500", 7);
        Work boards = work("EveryOpening.clicks", contender, "expert", "300x500", 7);
        int[][] field = Shape.named("expert").field(300, 500, 0);
        call(untouched);
        assertRevealed(arena(untouched, 0), field, (r, c) -> false);
        for (int call = 0; call < 2; call++) {
            call(boards);
            assertRevealed(arena(boards, 0), field, (r, c) -> field[r][c] == 0);
        }
    }

    @Test
    void hugeBoardRevealsWhatTheFieldDoes() {
        HugeBoard.Revealing work = (HugeBoard.Revealing) work("HugeBoard.reveal", "packed", "scattered", "600", 1);
        long revealed = call(work);
        int[][] field = Shape.named("scattered").field(600, 600, 0);
        assertThat(revealed).isEqualTo(Workloads.largestOpening(field).opens());
        assertThat(Arrays.deepEquals(work.board.toField(), Minesweeper.click(field, 600, 600, 300, work.col)))
                .isTrue();
    }

    private static Arena arena(Work boards, int board) {
        return ((Pool) boards).arena(board);
    }

    private Work largeBoards(String contender, String shape, String size) {
        return work("LargeClick.click", contender, shape, size, 3);
    }

    private interface Cells {
        boolean has(int row, int col);
    }

    private static void assertRevealed(Arena arena, int[][] field, Cells expected) {
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (arena.isRevealed(row, col) != expected.has(row, col)) {
                    throw new AssertionError("cell " + row + "," + col + " revealed: " + arena.isRevealed(row, col));
                }
            }
        }
    }
}

package org.sweepbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;
import org.sweepbench.Minesweeper;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;

/** Calls the benchmark methods as JMH would, and looks at what they really revealed. */
class BenchmarksTest {
    /** What JMH gives a benchmark when it is told that a call makes so many operations. */
    private static BenchmarkParams batchOf(int operations) {
        return new BenchmarkParams(
                "",
                "",
                false,
                1,
                new int[] {1},
                List.of(),
                1,
                0,
                null,
                null,
                Mode.AverageTime,
                new WorkloadParams(),
                TimeUnit.NANOSECONDS,
                operations,
                "",
                List.of(),
                "",
                "",
                "",
                "",
                TimeValue.minutes(1));
    }

    static Stream<String> revealingContenders() {
        return Contenders.all().stream()
                .filter(contender -> !Contenders.PEERS.contains(contender)
                        && Contenders.named(contender).reveals());
    }

    @ParameterizedTest
    @MethodSource("revealingContenders")
    void largeClickRevealsTheLargestOpeningOfFreshBoardsOnEveryCall(String contender) {
        LargeClick.Boards boards = largeBoards(contender, "critical", "700x900");
        Workload first =
                Workloads.largestOpenings("critical", new Size(700, 900), 0).get(0);
        Openings openings = Openings.of(first.field());
        int largest = openings.largest().orElseThrow();
        for (int call = 0; call < 2; call++) {
            boards.restore();
            assertRevealed(arena(boards, 0), first.field(), (r, c) -> false);
            new LargeClick().click(boards, new Revealed());
            boards.check();
            assertRevealed(
                    arena(boards, 0),
                    first.field(),
                    (r, c) -> openings.openingAt(r, c).orElse(-1) == largest);
        }
    }

    @Test
    void aCallClicksAsManyBoardsAsJmhWasToldAndTheNextCallTakesTheNextOnes() {
        LargeClick.Boards boards = largeBoards("adaptive", "open", "400");
        for (int call = 0; call < 5; call++) {
            Revealed revealed = new Revealed();
            boards.restore();
            new LargeClick().click(boards, revealed);
            boards.check();

            assertThat(revealed.perCell).isEqualTo(3 * 400 * 400);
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
        LargeClick.Boards boards = largeBoards("adaptive", "open", "1024");
        new LargeClick().click(boards, new Revealed());
        new LargeClick().click(boards, new Revealed());
        assertThatThrownBy(boards::check).hasMessage("revealed 0 cells, but the opening has 1048576");
    }

    @Test
    void theFloorTouchesEveryCell() {
        LargeClick.Boards boards = largeBoards("floor", "scattered", "1003x1001");
        new LargeClick().click(boards, new Revealed());
        assertRevealed(arena(boards, 0), new int[1003][1001], (r, c) -> true);
        assertThatThrownBy(() -> Contenders.revealing("floor")).hasMessageContaining("only in LargeClick");
    }

    @ParameterizedTest
    @MethodSource("revealingContenders")
    void restoringAllocatesNothing(String contender) {
        Pool pool = new Pool(
                Pool.Action.CLICK,
                Contenders.named(contender),
                Workloads.largestOpenings("sparse", new Size(1024, 1024), 1),
                2);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        pool.restore();
        long before = threads.getCurrentThreadAllocatedBytes();
        pool.restore();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(64);
    }

    @ParameterizedTest
    @MethodSource("revealingContenders")
    void smallClicksOpenManyDifferentOpenings(String contender) {
        SmallClick benchmark = new SmallClick();
        benchmark.strategy = contender;
        SmallClick.ExpertBoards games = new SmallClick.ExpertBoards();
        SmallClick.LargeBoard large = new SmallClick.LargeBoard();
        large.size = "700";
        games.load(benchmark, batchOf(8192));
        large.load(benchmark, batchOf(8192));
        for (int call = 0; call < 2; call++) {
            Revealed inGames = new Revealed();
            games.restore();
            benchmark.expertBoards(games, inGames);
            games.check();
            assertThat(inGames.perCell / 8192.0).isBetween(15.0, 35.0);

            Revealed inLarge = new Revealed();
            large.restore();
            benchmark.largeBoard(large, inLarge);
            large.check();
            assertThat(inLarge.perCell / 8192.0).isBetween(3.0, 7.0);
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
        EveryOpening benchmark = new EveryOpening();
        benchmark.strategy = contender;
        benchmark.shape = "expert";
        benchmark.size = "300x500";
        EveryOpening.ToPrepare untouched = new EveryOpening.ToPrepare();
        EveryOpening.ToClick boards = new EveryOpening.ToClick();
        untouched.load(benchmark, batchOf(7));
        boards.load(benchmark, batchOf(7));
        int[][] field = Shape.named("expert").field(300, 500, 0);
        benchmark.setUp(untouched);
        assertRevealed(arena(untouched, 0), field, (r, c) -> false);
        for (int call = 0; call < 2; call++) {
            boards.restore();
            benchmark.clicks(boards, new Revealed());
            boards.check();
            assertRevealed(arena(boards, 0), field, (r, c) -> field[r][c] == 0);
        }
    }

    @Test
    void hugeBoardRevealsWhatTheFieldDoes() {
        HugeBoard benchmark = new HugeBoard();
        benchmark.size = "600";
        HugeBoard.Generated game = new HugeBoard.Generated();
        game.load(benchmark);
        game.restore();
        Revealed revealed = new Revealed();
        benchmark.reveal(game, revealed);
        game.check();
        int[][] field = Shape.named("scattered").field(600, 600, 0);
        HugeBoard.Revealing work = (HugeBoard.Revealing) game.work;
        assertThat(revealed.perCell).isEqualTo(Workloads.largestOpening(field).opens());
        assertThat(Arrays.deepEquals(work.board.toField(), Minesweeper.click(field, 600, 600, 300, work.col)))
                .isTrue();
    }

    private static Arena arena(FreshBoards boards, int board) {
        return ((Pool) boards.work).arena(board);
    }

    private LargeClick.Boards largeBoards(String contender, String shape, String size) {
        LargeClick benchmark = new LargeClick();
        benchmark.strategy = contender;
        benchmark.shape = shape;
        benchmark.size = size;
        LargeClick.Boards boards = new LargeClick.Boards();
        boards.load(benchmark, batchOf(3));
        return boards;
    }

    private static void assertRevealed(Arena arena, int[][] field, BiPredicate<Integer, Integer> expected) {
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (arena.isRevealed(row, col) != expected.test(row, col)) {
                    throw new AssertionError("cell " + row + "," + col + " revealed: " + arena.isRevealed(row, col));
                }
            }
        }
    }
}

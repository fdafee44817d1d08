package org.sweepbench.internal.threaded;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.Strategies;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Seam;

/** Stress: more threads than cores, many rounds, and clicks from several callers at once. */
class ParallelTest {
    @ParameterizedTest
    @ValueSource(strings = {"open", "sparse", "scattered", "density-6.5", "critical"})
    void everyRoundGivesTheSameFieldAndLeavesNoThread(String shape) {
        int[][] board = Shape.named(shape).field(700, 2100, 3);
        Openings openings = Openings.of(board);
        Cell click = openings.firstCell(openings.largest().orElseThrow());
        stress(board, click, 60, (field, threads) -> new Parallel(threads, 1).reveal(field, click.row(), click.col()));
    }

    /** Walls, of cells revealed earlier, leave much that joins only across a seam. The clicks are in the first, a middle and the last stripe. */
    @ParameterizedTest
    @CsvSource({"0, 0", "30, 699", "40, 300"})
    void stripesAreJoinedAcrossTheirSeams(int percentOfWalls, int clickedRow) {
        Random random = new Random(percentOfWalls);
        int[][] board = Grids.of(700, 2000, (row, col) -> col != 1000 && random.nextInt(100) < percentOfWalls ? -2 : 0);
        stressStripes(board, new Cell(clickedRow, 1000), 6);
    }

    /** At the first column the scout finds its way through a pattern, and at the second it gives up before that. */
    @ParameterizedTest
    @ValueSource(ints = {100, 900})
    void everyPatternIsCrossedAtASeam(int col) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        new Seam(256, 1024, new Cell(128, col), Seam.Ground.near(1024, 1024)).forEachCrossing(1_000_000, board -> {
            long before = threads.getTotalStartedThreadCount();
            board.check("parallel", new Parallel(4, 1));
            assertThat(threads.getTotalStartedThreadCount()).isGreaterThan(before);
        });
    }

    private static void stressStripes(int[][] board, Cell click, int rounds) {
        stress(
                board,
                click,
                rounds,
                (field, threads) -> Stripes.from(field, click.row(), click.col(), threads + 1)
                        .fill());
    }

    private static void stress(int[][] board, Cell click, int rounds, ToLongBiFunction<int[][], Integer> withThreads) {
        int[][] expected = Grids.copy(board);
        long count = Strategies.named("bfs-deque").reveal(expected, click.row(), click.col());
        for (int round = 0; round < rounds; round++) {
            int[][] field = Grids.copy(board);
            int threads = 1 + round % 6;
            assertThat(withThreads.applyAsLong(field, threads)).isEqualTo(count);
            Grids.assertSame(threads + " threads", field, expected);
            assertThat(helpers()).isEmpty();
        }
    }

    @Test
    void rowsThatTheScoutGaveUpOnAreStillFilled() {
        int[][] board = Grids.of(300, 3100, (row, col) -> row == 170 && col > 0 ? 1 : 0);
        stress(board, new Cell(0, 3099), 6, (field, threads) -> new Parallel(threads, 1).reveal(field, 0, 3099));
    }

    @Test
    void onlyAnOpeningThatCoversMostOfALargeFieldStartsThreads() {
        assertThat(threadsStartedBy(new int[3000][2000], new Parallel(4))).isOne();
        assertThat(threadsStartedBy(new int[2048][2048], new Parallel(4))).isZero();
        Parallel eager = new Parallel(4, 1);
        assertThat(threadsStartedBy(Shape.named("scattered").field(1100, 1100, 1), eager))
                .isEqualTo(3);
        assertThat(threadsStartedBy(Grids.of(1100, 1100, (row, col) -> row == 200 ? 1 : 0), eager))
                .isZero();
        for (String shape : List.of("snake-columns", "critical", "density-10", "zigzag")) {
            assertThat(threadsStartedBy(Shape.named(shape).field(1100, 1100, 1), eager))
                    .as(shape)
                    .isZero();
        }
    }

    private static long threadsStartedBy(int[][] field, Parallel parallel) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Openings openings = Openings.of(field);
        Cell click = field[0][0] == 0
                ? new Cell(0, 0)
                : openings.firstCell(openings.largest().orElseThrow());
        long before = threads.getTotalStartedThreadCount();
        parallel.reveal(field, click.row(), click.col());
        return threads.getTotalStartedThreadCount() - before;
    }

    private static List<Thread> helpers() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(thread -> thread.getName().equals("sweepbench-parallel"))
                .toList();
    }
}

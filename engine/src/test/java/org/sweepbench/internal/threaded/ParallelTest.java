package org.sweepbench.internal.threaded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.Strategies;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.spans.SpanFill;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.testing.Grids;
import org.sweepbench.testing.Scenario;

/** Stress: more threads than cores, many rounds, and clicks from several callers at once. */
class ParallelTest {
    @ParameterizedTest
    @ValueSource(strings = {"sparse", "scattered", "critical", "snake-columns", "spiral", "diagonal", "comb"})
    void everyRoundGivesTheSameFieldAndLeavesNoThread(String shape) {
        int[][] board = Shape.named(shape).field(1100, 2100, 3);
        Openings openings = Openings.of(board);
        stress(board, openings.firstCell(openings.largest().orElseThrow()), 60);
    }

    /** A clear column and three clear rows invite stripes. Walls, of cells revealed earlier, leave much that joins only across a seam. */
    @ParameterizedTest
    @ValueSource(ints = {0, 30, 55, 70})
    void stripesAreJoinedAcrossTheirSeams(int percentOfWalls) {
        Random random = new Random(percentOfWalls);
        int[][] board = Grids.of(2300, 2000, (row, col) -> {
            boolean cross = row == 900 || row == 1200 || row == 650 || (col == 1234 && row >= 100);
            return !cross && random.nextInt(100) < percentOfWalls ? -2 : 0;
        });
        assertThat(Stripes.through(board, 900, 1234, 4)).isNotNull();
        stress(board, new Cell(900, 1234), 6);
    }

    /** A walled-in zero below the seam joins the opening only if it touches a gap above the seam. */
    @ParameterizedTest
    @CsvSource({"0, 1", "2047, 2046", "2045, 2047"})
    void aSeamIsCrossedAtItsEnds(int gap, int pocket) {
        int[][] board = Grids.of(2048, 2048, (row, col) -> Math.abs(row - 1024) < 2 && Math.abs(col - gap) < 4 ? 1 : 0);
        board[1023][gap] = 0;
        board[1024][pocket] = 0;
        stress(board, new Cell(0, 1024), 2);
    }

    private static void stress(int[][] board, Cell click, int rounds) {
        int[][] expected = Grids.copy(board);
        long count = Strategies.named("bfs-deque").reveal(expected, click.row(), click.col());
        for (int round = 0; round < rounds; round++) {
            int[][] field = Grids.copy(board);
            int threads = 1 + round % 6;
            assertThat(new Parallel(threads).reveal(field, click.row(), click.col()))
                    .isEqualTo(count);
            Grids.assertSame(threads + " threads", field, expected);
            assertThat(helpers()).isEmpty();
        }
    }

    @Test
    void aMachineThatGrantsNoThreadStillGetsTheRightField() {
        int[][] field = Shape.named("comb").field(700, 1100, 0);
        int[][] expected = Grids.copy(field);
        long count = Strategies.named("bfs-deque").reveal(expected, 0, 0);
        AtomicInteger refusals = new AtomicInteger();
        try (Crew crew = new Crew(3, work -> {
            throw new OutOfMemoryError("refusal " + refusals.incrementAndGet());
        })) {
            SpanFill spans = new SpanFill(field, 0, 0, Observer.IDLE);
            assertThat(Adaptive.finishInTiles(spans, new SharedTiles(field, crew), Observer.IDLE))
                    .isEqualTo(count);
        }
        Grids.assertSame("no threads", field, expected);
        assertThat(refusals).hasValue(1);
    }

    @Test
    void aFailedJobReachesTheCallerAndLeavesNoClaim() {
        int[][] field = Grids.of(700, 1100, (row, col) -> col == 600 ? 1 : 0);
        try (Crew crew = new Crew(1)) {
            crew.submit(new FutureTask<>(() -> {
                throw new IllegalStateException("planted");
            }));
            SpanFill spans = new SpanFill(field, 0, 0, Observer.IDLE);
            assertThatThrownBy(() -> Adaptive.finishInTiles(spans, new SharedTiles(field, crew), Observer.IDLE))
                    .hasMessage("planted");
        }
        assertThat(Grids.count(field, -2)).isEqualTo(700 * 600);
    }

    @Test
    void aLargeOpeningStartsHelpersAndASmallOneDoesNot() {
        assertThat(threadsStartedBy(Shape.named("snake-columns").field(2000, 2000, 0)))
                .isBetween(1L, 3L);
        assertThat(threadsStartedBy(new int[2048][2048])).isEqualTo(3);
        assertThat(threadsStartedBy(new int[1024][1024])).isZero();
        assertThat(threadsStartedBy(Shape.named("snake-columns").field(100, 100, 0)))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.Strategies#names")
    void threadsMayShareAStrategyOnDifferentFields(String name) {
        IntStream.range(0, 24).parallel().forEach(seed -> {
            int[][] field = Shape.named("scattered").field(300, 200, seed);
            Cell click =
                    Grids.cells(field, (r, c) -> r > 150 && field[r][c] == 0).get(0);
            new Scenario(field, click.row(), click.col()).check(name, Strategies.named(name));
        });
    }

    private static long threadsStartedBy(int[][] field) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = threads.getTotalStartedThreadCount();
        new Parallel(4).reveal(field, 0, 0);
        return threads.getTotalStartedThreadCount() - before;
    }

    private static List<Thread> helpers() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(thread -> thread.getName().equals("sweepbench-parallel"))
                .toList();
    }
}

package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.board.Fields;
import org.sweepbench.board.PackedBoard;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.testkit.Grids;

/** The promise that a click's cost follows its opening. */
class ScaleTest {
    static Stream<String> allButUnionFind() {
        return Strategies.names().stream().filter(name -> !name.equals("union-find"));
    }

    /** Telling whether two rows are one array takes up to 16 bytes a row. */
    @ParameterizedTest
    @MethodSource("allButUnionFind")
    void aSmallClickOnALargeBoardAllocatesLittle(String name) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Strategies.named(name).reveal(withIsland(200, 200), 100, 100);
        for (int[][] field : List.of(withIsland(2000, 2000), withIsland(3, 1_000_000), withIsland(300_000, 3))) {
            long before = threads.getCurrentThreadAllocatedBytes();
            long count = Strategies.named(name).reveal(field, field.length / 2, field[0].length / 2);
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(16_000 + 16L * field.length);
            assertThat(count).isEqualTo(9);
        }
    }

    /** The JVM itself allocates once when it loads a class or compiles a method, so the least of three tries counts. */
    @Test
    void noClickOfARealGameAllocates() {
        List<Function<int[][], PreparedField>> makers = List.of(
                Strategies.named("adaptive")::prepare,
                Strategies.named("parallel")::prepare,
                field -> PackedBoard.of(field)::reveal);
        for (int seed = 0; seed < 200; seed++) {
            int[][] board = seed % 2 == 0 ? Fields.random(16, 30, 99, seed) : Fields.random(40, 40, 500, seed);
            for (Function<int[][], PreparedField> maker : makers) {
                assertThat(IntStream.range(0, 3)
                                .mapToLong(again -> bytesToClickEveryCell(maker.apply(Grids.copy(board)), board))
                                .min())
                        .hasValue(0);
            }
        }
    }

    private static long bytesToClickEveryCell(PreparedField game, int[][] board) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        long revealed = 0;
        for (int cell = 0; cell < board.length * board[0].length; cell++) {
            revealed += game.reveal(cell / board[0].length, cell % board[0].length);
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(revealed).isEqualTo(Grids.count(board, 0));
        return allocated;
    }

    @ParameterizedTest
    @ValueSource(strings = {"scanline", "bitboard", "adaptive"})
    void aLoneCorridorIsReadInProportionToItsLength(String name) {
        int[][] field = Grids.of(2048, 8192, (row, col) -> col == 5000 ? 0 : 1);
        Counters counters = new Counters(2048, 8192);
        assertThat(CoreStrategies.create(counters).get(name).reveal(field, 0, 5000))
                .isEqualTo(2048);
        // Spans read the corridor and its walls. Tiles read at most eight tiles, and a chunk, for each that it crosses.
        assertThat(counters.reads()).isBetween(2048L, name.equals("bitboard") ? 2048L * 64 * 9 : 2048L * 8);
    }

    /** The opening is long enough to reach the tiles, and far too short to earn arrays as wide as the field. */
    @ParameterizedTest
    @ValueSource(strings = {"bitboard", "adaptive", "parallel"})
    void aRaggedOpeningOnAVeryWideBoardAllocatesLittle(String name) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int[][] field = Grids.of(3, 2_000_000, (row, col) -> col < 3000 && (row + col) % 2 == 0 ? 0 : 1);
        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(Strategies.named(name).reveal(field, 0, 0)).isEqualTo(4500);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2_000_000);
    }

    /** Walls, but for a 3×3 opening in the middle. */
    private static int[][] withIsland(int rows, int cols) {
        return Grids.of(rows, cols, (r, c) -> Math.abs(r - rows / 2) <= 1 && Math.abs(c - cols / 2) <= 1 ? 0 : 1);
    }
}

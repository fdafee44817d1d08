package org.sweepbench.solutions.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.Minesweeper;
import org.sweepbench.Strategies;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** The strategies report their own reads and writes to an observer. Here the tracer counts what they really do. */
class ObserverCountsTest {
    // No observer is told that every strategy first reads the clicked cell.
    private static final int CHECK_OF_THE_CLICK = 1;
    private static final List<String> SHARED = List.of(
            Observer.class.getName(),
            DetailObserver.class.getName(),
            RevealStrategy.class.getName(),
            PreparedField.class.getName());

    @ParameterizedTest
    @CsvSource({
        "bfs-deque, scattered, 40, 50",
        "dfs-recursive, scattered, 30, 30",
        "dfs-stack, scattered, 40, 50",
        "union-find, scattered, 40, 50",
        "scanline, scattered, 90, 150",
        "scanline, open, 9, 700",
        "scanline, spiral, 100, 100",
        "bitboard, critical, 100, 100",
        "bitboard, critical, 256, 1100",
        "bitboard, sparse, 301, 1100",
        "adaptive, expert, 16, 30",
        "adaptive, snake-columns, 50, 5",
        "adaptive, scattered, 301, 1100",
        "adaptive, zigzag, 5000, 24"
    })
    void theObserverIsToldOfEveryReadAndWrite(String strategy, String shape, int rows, int cols) throws Exception {
        int[][] field = Shape.named(shape).field(rows, cols, 1);
        Openings openings = Openings.of(field);
        Cell click = openings.firstCell(openings.largest().orElseThrow());
        Counters reported = new Counters(rows, cols);
        FieldWork traced = trace(strategy, reported, field, click, 0);
        assertThat(traced.whole()).as(traced.note()).isTrue();
        assertThat(reported.reads() + CHECK_OF_THE_CLICK).as("reads").isEqualTo(traced.reads());
        assertThat(reported.writes()).as("writes").isEqualTo(traced.writes());
        if (strategy.equals("dfs-recursive")) {
            assertThat(reported.peakFrontier()).isEqualTo(traced.recursionDepth());
        }
    }

    /** The rules that let other threads read a field, and click its numbers, while it is in use. */
    @ParameterizedTest
    @MethodSource("everyStrategy")
    void aClickWritesOnlyWhatItMay(String strategy) throws Exception {
        int side = Contenders.CLASSICS.contains(strategy) ? 40 : 300;
        int[][] board = Shape.named("critical").field(side, 2 * side, 1);
        Openings openings = Openings.of(board);
        Cell zero = openings.firstCell(openings.largest().orElseThrow());
        Cell number = new Cell(
                0,
                IntStream.range(0, side)
                        .filter(col -> board[0][col] > 0)
                        .findFirst()
                        .orElseThrow());
        assertThat(trace(strategy, DetailObserver.IDLE, Fields.copy(board), number, 0)
                        .writes())
                .isZero();

        int[][] field = Fields.copy(board);
        List<Access> writes = trace(strategy, DetailObserver.IDLE, field, zero, Integer.MAX_VALUE).accesses().stream()
                .filter(Access::write)
                .toList();
        assertThat(writes).isNotEmpty().allMatch(write -> {
            int own = board[write.row()][write.col()];
            return write.value() == own || (own == 0 && write.value() == Minesweeper.REVEALED);
        });
        if (Contenders.CLASSICS.contains(strategy)) {
            assertThat(writes).allMatch(write -> field[write.row()][write.col()] == Minesweeper.REVEALED);
        }
    }

    static List<String> everyStrategy() {
        return Strategies.names();
    }

    private static FieldWork trace(
            String strategy, DetailObserver observer, int[][] field, Cell click, int mostRecorded) throws Exception {
        FieldWatch watch = new FieldWatch(field, mostRecorded, () -> {});

        try (URLClassLoader engine = tracedEngine()) {
            Map<?, ?> strategies = (Map<?, ?>) engine.loadClass(JvmStrategies.class.getName())
                    .getMethod("create", DetailObserver.class)
                    .invoke(null, observer);
            Probe.reportTo(watch);
            ((RevealStrategy) strategies.get(strategy)).reveal(field, click.row(), click.col());
        }
        return watch.work(field);
    }

    /** Loads the engine a second time, but for the types through which this test speaks to it. */
    private static URLClassLoader tracedEngine() {
        String engine = FileUtils.toFile(
                        Observer.class.getProtectionDomain().getCodeSource().getLocation())
                .toString();
        try {
            return new TracingLoader(List.of(engine)) {
                @Override
                protected URL fileOf(String name) {
                    String dotted = name.replace('/', '.');
                    return dotted.startsWith("org.sweepbench.internal.") && !SHARED.contains(dotted)
                            ? super.fileOf(name)
                            : null;
                }
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

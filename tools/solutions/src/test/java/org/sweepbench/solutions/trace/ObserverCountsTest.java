package org.sweepbench.solutions.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** The strategies report their own reads and writes to an observer. Here the tracer counts what they really do. */
class ObserverCountsTest {
    // No observer is told of the checks that every strategy makes first. One reads the clicked cell. The other marks
    // and unmarks the first cell of each row, to find rows that are one array.
    private static final int CHECK_OF_THE_CLICK = 1;
    private static final int READS_TO_CHECK_A_ROW = 3;
    private static final int WRITES_TO_CHECK_A_ROW = 2;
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
        FieldWatch watch = new FieldWatch(field, 0, () -> {});
        try (URLClassLoader engine = tracedEngine()) {
            Map<?, ?> strategies = (Map<?, ?>) engine.loadClass(CoreStrategies.class.getName())
                    .getMethod("create", DetailObserver.class)
                    .invoke(null, reported);
            Probe.reportTo(watch);
            ((RevealStrategy) strategies.get(strategy)).reveal(field, click.row(), click.col());
        }
        Work traced = watch.work(field);
        assertThat(traced.whole()).as(traced.note()).isTrue();
        assertThat(reported.reads() + CHECK_OF_THE_CLICK + (long) READS_TO_CHECK_A_ROW * rows)
                .as("reads")
                .isEqualTo(traced.reads());
        assertThat(reported.writes() + (long) WRITES_TO_CHECK_A_ROW * rows)
                .as("writes")
                .isEqualTo(traced.writes());
        if (strategy.equals("dfs-recursive")) {
            assertThat(reported.peakFrontier()).isEqualTo(traced.recursionDepth());
        }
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

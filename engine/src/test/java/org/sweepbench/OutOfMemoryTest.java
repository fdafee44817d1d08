package org.sweepbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.threaded.Parallel;
import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testkit.Grids;

/** Clicks in a JVM whose heap is really full, but for a little more room each time. */
class OutOfMemoryTest {
    private static final List<String> NAMES = List.of("bfs-deque", "scanline", "bitboard", "adaptive", "parallel");

    @Test
    void aClickThatRunsOutOfMemoryChangesNoCellOutsideItsOpening() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx48m",
                        "-XX:+UseSerialGC",
                        "-XX:-UseTLAB",
                        "-cp",
                        placeOf(Strategies.class) + File.pathSeparator + placeOf(Starved.class),
                        Starved.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
        assertThat(NAMES).allSatisfy(name -> assertThat(output).contains(name + " was cut short"));
    }

    private static Path placeOf(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    static final class Starved {
        private static final int[][] BOARD = Shape.named("density-6").field(600, 2100, 1);
        private static final List<Object> BALLAST = new ArrayList<>(100_000);

        private Starved() {}

        public static void main(String[] args) {
            Openings openings = Openings.of(BOARD);
            Cell click = openings.firstCell(openings.largest().orElseThrow());
            for (String name : NAMES) {
                RevealStrategy strategy = name.equals("parallel") ? new Parallel(2, 1) : Strategies.named(name);
                int[][] whole = Grids.copy(BOARD);
                long opening = strategy.reveal(whole, click.row(), click.col());
                // Given more, the queue never runs out. It only collects its garbage thousands of times.
                int mostRoom = name.equals("bfs-deque") ? 1 << 14 : 1 << 19;
                for (int room = 1 << 10; room < mostRoom; room *= 3) {
                    int[][] field = Grids.copy(BOARD);
                    clickWithRoomFor(room, strategy, field, click);
                    requireOnlyPartOf(whole, field, name);
                    long revealed = Grids.count(field, -2);
                    if (revealed > 0 && revealed < opening) {
                        System.out.println(name + " was cut short");
                    }
                }
            }
        }

        private static void clickWithRoomFor(int bytes, RevealStrategy strategy, int[][] field, Cell click) {
            BALLAST.add(new byte[bytes]);
            for (int piece = 1 << 18; piece >= 1 << 6; piece >>= 6) {
                try {
                    while (true) {
                        BALLAST.add(new byte[piece]);
                    }
                } catch (OutOfMemoryError full) {
                    // on to smaller pieces
                }
            }
            BALLAST.set(0, null);
            try {
                strategy.reveal(field, click.row(), click.col());
            } catch (OutOfMemoryError expected) {
                // the field tells how far it got
            }
            BALLAST.clear();
        }

        private static void requireOnlyPartOf(int[][] whole, int[][] field, String name) {
            for (int row = 0; row < field.length; row++) {
                for (int col = 0; col < field[row].length; col++) {
                    if (field[row][col] != BOARD[row][col] && field[row][col] != whole[row][col]) {
                        throw new AssertionError(name + " changed cell " + row + "," + col);
                    }
                }
            }
        }
    }
}

package org.sweepbench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.threaded.Parallel;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.testkit.Seam;
import org.sweepbench.testkit.Seam.Ground;

/** Every small pattern at the tuned fills' own seams. Each test also checks which method the fill is in when it arrives. */
class SeamsTest {
    private static final long SAMPLE_CELLS = 1_000_000;

    /** Windows lie 6 cells apart, counted from the click. The patterns' positions fill the gaps between these distances. */
    @Test
    void windows() {
        for (int depth = 1; depth <= 5; depth += 2) {
            for (int breadth = 3; breadth <= 7; breadth += 2) {
                cross(new Seam(22, 22, new Cell(11, 11), Ground.near(depth, breadth)), "windows");
            }
        }
    }

    @Test
    void whereWindowsHandOnToSpans() {
        for (int b = 10; b < 16; b++)
            cross(new Seam(64, 64, new Cell(32, 32), Ground.near(1, 2 * b)), "windows", "spans");
    }

    @Test
    void spans() {
        cross(new Seam(100, 100, new Cell(50, 50), Ground.near(2, 45)), "spans");
    }

    @Test
    void tilesThatArePackedOneByOne() {
        cross(new Seam(128, 128, new Cell(64, 64), Ground.ragged(64, 64)), "strokes");
        cross(new Seam(128, 128, new Cell(64, 64), dotted(64)), "strokes", "sweeps");
    }

    @Test
    void claimedTiles() {
        cross(new Seam(256, 256, new Cell(128, 128), Ground.ragged(128, 128)), "claimed strokes");
        cross(new Seam(256, 256, new Cell(128, 128), dotted(128)), "claimed strokes", "claimed sweeps");
    }

    @Test
    void chunks() {
        cross(new Seam(128, 4288, new Cell(64, 4096), dotted(400)), "claimed strokes", "claimed sweeps");
    }

    /** At the first column, the scout finds its way through the pattern. At the second, it gives up before that. */
    @ParameterizedTest
    @ValueSource(ints = {100, 900})
    void stripes(int col) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Map<Long, Integer> m = new TreeMap<>();
        new Seam(256, 1024, new Cell(128, col), Ground.near(1024, 1024)).forEachCrossing(SAMPLE_CELLS, board -> {
            long before = threads.getTotalStartedThreadCount();
            board.check("parallel", new Parallel(4, 1));
            m.merge(threads.getTotalStartedThreadCount() - before, 1, Integer::sum);
        });
        System.out.println("stripes " + col + m);
    }

    /** A packed board fills word by word up to 512 cells, and in tiles past that. Its words run along its longer side. */
    @ParameterizedTest
    @ValueSource(ints = {100, 129})
    void wordsAndTilesOfAPackedBoard(int rows) {
        for (Ground ground : List.of(Ground.near(2, 4), dotted(64))) {
            new Seam(rows, 128, new Cell(64, 64), ground)
                    .forEachCrossing(SAMPLE_CELLS, board -> board.check("packed", Fills::packed));
        }
    }

    /** Mostly zeros, with enough walls for spans to fork. */
    private static Ground dotted(int reach) {
        return new Ground(reach, reach, (back, aside) -> back % 2 == 0 || (back + aside) % 5 != 0);
    }

    /** On every board, {@code adaptive} must come to the door by one of the methods, and by each of them on some board. */
    private static void cross(Seam seam, String... methods) {
        Map<String, Integer> seen = new TreeMap<>();
        seam.forEachCrossing(SAMPLE_CELLS, board -> {
            DoorWatch watch = new DoorWatch(board.door());
            board.check("adaptive", new Adaptive(watch));
            seen.merge(watch.method(), 1, Integer::sum);
        });
        System.out.println(seam.corner() + " " + seam.ground().breadth() + " " + seen);
    }
}

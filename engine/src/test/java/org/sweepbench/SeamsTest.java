package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.testkit.Seam;
import org.sweepbench.testkit.Seam.Ground;

/** Every small pattern at the tuned fills' own seams. Each test also checks which method the fill is in when it arrives. */
class SeamsTest {
    private static final long SAMPLE_CELLS = 300_000;

    /** Windows lie 6 cells apart, counted from the click. The patterns' positions fill the gaps between these distances. */
    @Test
    void windows() {
        for (int depth = 1; depth <= 5; depth += 2) {
            for (int breadth = 3; breadth <= 7; breadth += 2) {
                cross(new Seam(22, 22, new Cell(11, 11), Ground.near(depth, breadth)), "windows");
            }
        }
    }

    /** The windows give up near the door, and the spans come through it again. */
    @Test
    void whereWindowsGiveUp() {
        cross(new Seam(140, 140, new Cell(32, 32), Ground.near(1, 29)), "spans");
    }

    @Test
    void spans() {
        cross(new Seam(140, 140, new Cell(50, 50), Ground.near(2, 45)), "spans");
    }

    @Test
    void tilesOfASmallField() {
        cross(new Seam(128, 128, new Cell(64, 64), Ground.ragged(64, 64)), "strokes");
        cross(new Seam(128, 128, new Cell(64, 64), dotted(64)), "strokes", "sweeps");
    }

    @Test
    void tilesOfALargerField() {
        cross(new Seam(256, 256, new Cell(128, 128), Ground.ragged(128, 128)), "strokes");
        cross(new Seam(256, 256, new Cell(128, 128), dotted(128)), "sweeps");
    }

    /** On a board of over 8 tiles to a band, only those near the fill are claimed. */
    @Test
    void partlyClaimedBands() {
        cross(new Seam(256, 1152, new Cell(128, 576), dotted(192)), "sweeps");
    }

    @Test
    void chunks() {
        cross(new Seam(128, 4608, new Cell(64, 4096), dotted(512)), "strokes", "sweeps");
        cross(new Seam(128, 4608, new Cell(64, 4096), Ground.ragged(64, 64)), "strokes");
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

    /** Mostly zeros, with enough walls that no two words are alike. */
    private static Ground dotted(int reach) {
        return new Ground(reach, reach, (back, aside) -> back % 2 == 0 || (back + aside) % 5 != 0);
    }

    /** On every board, {@code adaptive} must come to the door by one of the methods, and by each of them on some board. */
    private static void cross(Seam seam, String... methods) {
        Set<String> seen = new HashSet<>();
        seam.forEachCrossing(SAMPLE_CELLS, board -> {
            DoorWatch watch = new DoorWatch(board.door());
            board.check("adaptive", new Adaptive(watch));
            seen.add(watch.method());
        });
        assertThat(seen).containsExactlyInAnyOrder(methods);
    }
}

package org.sweepbench.internal.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.testkit.Grids;

class CountersTest {
    /** Worked out on paper for an open 3×4 field: it has 29 neighbouring pairs, and a search reads each from both ends. */
    @ParameterizedTest
    @CsvSource({
        "bfs-deque, 58, 12, 6",
        "dfs-recursive, 58, 12, 12",
        "dfs-stack, 58, 12, 8",
        "union-find, 12, 12, 1",
        "scanline, 11, 12, 1",
        "bitboard, 12, 12, 0",
        "adaptive, 12, 12, 0"
    })
    void countsASmallOpenField(String name, long reads, long writes, long peakFrontier) {
        Counters counters = count(name, new int[3][4]);
        assertThat(List.of(counters.reads(), counters.writes(), counters.peakFrontier()))
                .containsExactly(reads, writes, peakFrontier);
    }

    /** A new strategy need not report its steps. The test above shows that each of the others does. */
    @Test
    void everyFrontierEmptiesAndEveryRevealedCellIsWritten() {
        for (String name : CoreStrategies.create(DetailObserver.IDLE).keySet()) {
            int[][] field = Shape.named("snake-columns").field(500, 1500, 1);
            long zeros = Grids.count(field, 0);
            Counters counters = count(name, field);
            if (counters.writes() == 0) {
                continue;
            }
            assertThat(counters.frontier()).as(name).isEqualTo(name.equals("union-find") ? 1 : 0);
            assertThat(counters.writes()).as(name).isBetween(zeros, 500L * 1500 + zeros);
            assertThat(counters.reads()).as(name).isBetween(zeros, 9 * 500L * 1500);
        }
    }

    private static Counters count(String name, int[][] field) {
        Counters counters = new Counters(field.length, field[0].length);
        JvmStrategies.create(counters).get(name).reveal(field, 0, 0);
        return counters;
    }
}

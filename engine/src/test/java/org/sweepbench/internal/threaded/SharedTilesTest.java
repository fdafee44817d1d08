package org.sweepbench.internal.threaded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Cell;
import org.sweepbench.testing.Grids;

class SharedTilesTest {
    @Test
    void chunksNextToTheFillAreClaimedAheadAndGivenBackIfItNeverComes() {
        int[][] field = new int[7 * 64][5 * 1024];
        try (Crew crew = new Crew(0)) {
            SharedTiles tiles = new SharedTiles(field, crew);
            IntStream.range(32, 48).forEach(block -> tiles.words(3, block));
            crew.finishAll();
            assertThat(Grids.cells(new int[7][5], (band, index) -> field[64 * band][1024 * index] == -2))
                    .containsExactly(new Cell(2, 2), new Cell(3, 1), new Cell(3, 2), new Cell(3, 3), new Cell(4, 2));
            tiles.unpack();
        }
        assertThat(Grids.count(field, -2)).isZero();
    }

    @Test
    void chunksOnTheEdgesAreClaimedAheadToo() {
        int[][] field = new int[2 * 64][2 * 1024];
        try (Crew crew = new Crew(0)) {
            SharedTiles tiles = new SharedTiles(field, crew);
            IntStream.range(0, 16).forEach(block -> tiles.words(1, block));
            crew.finishAll();
            assertThat(new int[] {field[0][0], field[64][1024], field[0][1024]}).containsExactly(-2, -2, 0);
        }
    }

    @Test
    void theFillWaitsForAChunkThatIsAway() {
        int[][] field = new int[2 * 64][1024];
        try (Crew crew = new Crew(0)) {
            SharedTiles tiles = new SharedTiles(field, crew);
            IntStream.range(0, 16).forEach(block -> tiles.words(0, block));
            assertThat(tiles.fetch(1, 0).isClaimed()).isTrue();
        }
    }

    /** Seven claims are queued, so the first job of unpacking is the one that calls for a helper. */
    @Test
    void aFailureWhileUnpackingLeavesNoClaim() {
        int[][] field = new int[7 * 64][5 * 1024];
        try (Crew crew = new Crew(1, work -> {
            throw new IllegalStateException("planted");
        })) {
            SharedTiles tiles = new SharedTiles(field, crew);
            IntStream.range(32, 64).forEach(block -> tiles.words(3, block));
            crew.finishAll();
            assertThatThrownBy(tiles::unpack).hasMessage("planted");
        }
        assertThat(Grids.count(field, -2)).isZero();
    }
}

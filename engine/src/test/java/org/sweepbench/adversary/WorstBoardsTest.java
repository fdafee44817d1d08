package org.sweepbench.adversary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.Strategies;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.internal.tuned.Adaptive;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Scenario;

/** Boards that the {@link Adversary} has found, held to exact counts. */
class WorstBoardsTest {

    /** Counts the spans, how often they start before any tile, and the tiles that are packed. */
    private static final class Spans extends Counters {
        long starts;
        long revealed;
        long tiles;

        Spans(int rows, int cols) {
            super(rows, cols);
        }

        @Override
        public void claimed(int top, int left, int height, int width) {
            tiles++;
        }

        @Override
        public void spansStarted(int row, int col) {
            starts += tiles == 0 ? 1 : 0;
        }

        @Override
        public void spanRevealed(int row, int from, int to) {
            revealed++;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "bfs-deque, dfs-stack, FRONTIER, 12, 172x256 tree/30/1 0x0 noise/0/1 76 63",
        "dfs-stack, bfs-deque, FRONTIER, 3900, 288x208 columns/1/2 0x0 noise/0/1 0 25",
        "dfs-recursive, bfs-deque, FRONTIER, 12000, 235x205 rows/1/1 0x0 noise/0/1 0 12",
        "union-find, bfs-deque, WORK, 2100, 191x200 tiling/2/1 0x0 noise/0/1 0 65"
    })
    void eachClassicHasABoardOnWhichItLosesByFar(
            String classic, String rival, Measure measure, int times, String recipe) {
        assertThat(measure.handicap(Recipe.parse(recipe), List.of(classic, rival)))
                .isGreaterThan(times);
    }

    /** Spans once went on across all of these, although tiles are several times faster. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "54x1221 roads/1/1 5x27 noise/5/1 0 86",
                "704x953 roads/20/3 0x0 noise/0/1 0 52",
                "57x1127 slants/7/3 0x0 noise/0/1 84 13",
                "1000x1000 rings/1/1 0x0 noise/0/1 0 1",
                "300x300 noise/70/1 37x300 noise/0/1 0 1",
                "300x300 noise/58/1 0x0 noise/0/1 0 1"
            })
    void adaptiveStartsSpansAtMostOnceAndLeavesThemSoon(String text) {
        Recipe recipe = Recipe.parse(text);
        Spans spans = click(recipe);
        assertThat(spans.starts).isLessThanOrEqualTo(1);
        assertThat(spans.revealed).isLessThan(recipe.rows() * recipe.cols() / 50);
    }

    /** Spans come to these corridors one after another, and once spent more on the first few than tiles do on all. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "50x50 columns/2/2 0x0 noise/0/1 0 1",
                "50x50 rings/18/2 0x0 noise/0/1 0 1",
                "300x300 comb/4/1 0x0 noise/0/1 0 1"
            })
    void adaptiveSeesCorridorsSideBySideBeforeItFollowsThem(String text) {
        assertThat(click(Recipe.parse(text)).revealed).isLessThan(70);
    }

    /** On such sparse ground an opening ends soon. These once went to a tile, which took twice as long as windows. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "50x50 mines/150/1 0x0 noise/0/1 50 5",
                "50x50 mines/150/1 0x0 noise/0/1 50 9",
                "24x30 mines/100/1 0x0 noise/0/1 0 1"
            })
    void windowsFinishTheLargestOpeningOfAGame(String text) {
        Spans spans = click(Recipe.parse(text));
        assertThat(spans.revealed + spans.tiles).isZero();
    }

    /** A tile that is packed for one thin corridor costs thousands of reads. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1100x1100 roads/149/1 0x0 noise/0/1 0 1",
                "1100x1100 comb/40/1 0x0 noise/0/1 0 1",
                "85x936 rows/100/4 0x0 noise/0/1 0 40"
            })
    void adaptivePacksNoTileForThinRoads(String recipe) {
        assertThat(Measure.WORK.handicap(Recipe.parse(recipe), List.of("adaptive", "scanline")))
                .isLessThan(1.1);
    }

    /** A glance sees many corridors here, but they are cut off from the opening. Tiles took up to ten times as long. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "105x371 tiling/1/1 0x4 roads/15/2 0 17",
                "50x50 rooms/9/2 0x0 noise/0/1 16 1",
                "104x996 rooms/67/1 0x0 noise/0/1 27 4"
            })
    void adaptivePacksNoTileForCorridorsThatItDoesNotReach(String text) {
        assertThat(click(Recipe.parse(text)).tiles).isZero();
    }

    /** The patch starts the tiles, which once went on to pack the whole field for the corridor. */
    @ParameterizedTest
    @ValueSource(strings = {"1500x1500 rows/40/1 60x60 noise/30/1 0 1", "1500x1500 rows/118/8 200x200 mines/50/1 0 1"})
    void tilesHandLongCorridorsBackToTheSpans(String text) {
        Recipe recipe = Recipe.parse(text);
        assertThat(Measure.WORK.handicap(recipe, List.of("adaptive", "bitboard")))
                .isLessThan(0.5);
        int[][] field = recipe.field();
        Cell click = recipe.click(field);
        new Scenario(field, click.row(), click.col()).check("adaptive", Strategies.named("adaptive"));
    }

    /** The worst finds that still stand: each starts the tiles for little, and takes 5 to 13 times its best rival's time. */
    @ParameterizedTest
    @CsvSource({
        "28, 99x879 rows/47/1 4x37 rows/2/4 0 81",
        "14, 74x426 rooms/7/2 610x4 walk/73/3 0 11",
        "8, 66x466 tiling/1/2 5x13 roads/48/1 85 72",
        "7, 101x906 noise/86/6 0x136 noise/27/1 2 56"
    })
    void aMisleadingBoardPacksSoManyTiles(long tiles, String text) {
        assertThat(click(Recipe.parse(text)).tiles).isEqualTo(tiles);
    }

    /** One step of the tile fill once followed this corridor to its end, and packed every band on the way. */
    @Test
    void tilesHandAnUprightCorridorBackToo() {
        int[][] field =
                Grids.of(6000, 512, (row, col) -> col == 20 || (row < 40 && col < 40 && (row + col) % 2 == 0) ? 0 : 1);
        Spans spans = new Spans(field.length, field[0].length);
        new Adaptive(spans).reveal(field, 10, 20);
        assertThat(spans.tiles).isBetween(1L, 150L);
    }

    @Test
    void aSeedGivesTheSameSearchAndItsFindsCanBeTypedIn() {
        List<Adversary.Find> finds = search();
        assertThat(finds).isNotEmpty().isEqualTo(search());
        assertThat(finds)
                .allMatch(find -> Recipe.parse(find.recipe().toString()).equals(find.recipe()));
    }

    private static List<Adversary.Find> search() {
        return new Adversary(Measure.FRONTIER, List.of("dfs-stack", "bfs-deque"), 60, 1).search(20);
    }

    private static Spans click(Recipe recipe) {
        int[][] field = recipe.field();
        Cell click = recipe.click(field);
        Spans spans = new Spans(recipe.rows(), recipe.cols());
        new Adaptive(spans).reveal(field, click.row(), click.col());
        return spans;
    }
}

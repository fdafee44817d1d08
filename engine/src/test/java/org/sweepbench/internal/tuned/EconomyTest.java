package org.sweepbench.internal.tuned;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.strategy.RevealStrategy;
import org.sweepbench.testkit.Grids;

/** The tuned fills' policies change no result, so they are held to the work that they save, in exact counts. */
class EconomyTest {
    private static final int ROWS = 4096;
    private static final int COLS = 2048;
    private static final long CELLS = (long) ROWS * COLS;

    /** Counts spans and words too. */
    private static final class Steps extends Counters {
        long spans;
        long words;

        Steps(int[][] field) {
            super(field.length, field[0].length);
        }

        @Override
        public void spanRevealed(int row, int from, int to) {
            super.spanRevealed(row, from, to);
            spans++;
        }

        @Override
        public void wordsFilled(int band, int firstLine, int lineCount, long bits) {
            words++;
        }

        @Override
        public void wordFilled(int band, int line, long bits) {
            words++;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sparse", "scattered", "snake-columns"})
    void aLargeOpeningCrossesMemoryOnce(String shape) {
        Steps steps = click(Shape.named(shape).field(ROWS, COLS, 1), Adaptive::new);
        assertThat(steps.reads()).isBetween(CELLS, CELLS * 104 / 100);
        assertThat(steps.writes()).isLessThan(CELLS * 104 / 100);
    }

    @Test
    void tilesTakeLittleMoreThanABitForEachCell() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int[][] field = Shape.named("sparse").field(ROWS, COLS, 1);
        Cell click = largest(field);
        Bitboard bitboard = new Bitboard(DetailObserver.IDLE);
        bitboard.reveal(new int[256][2048], 0, 0); // so that loading classes is not counted
        long before = threads.getCurrentThreadAllocatedBytes();
        bitboard.reveal(field, click.row(), click.col());
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(CELLS / 8 * 5 / 4);
    }

    /** The opening is a margin on each side of a picture, whose own zeros are out of reach. */
    @Test
    void readingAheadKeepsToWhereTheOpeningHasBeen() {
        Steps steps = click(
                Grids.of(
                        ROWS,
                        COLS,
                        (row, col) ->
                                row >= 10 && col >= 200 && col <= 1850 && (row % 100 == 10 || col % 50 == 0) ? 1 : 0),
                Bitboard::new);
        assertThat(steps.reads()).isLessThan(CELLS * 6 / 10);
    }

    /** Each packed cell is read once, and those of the tiles that lie beyond the wall are read again: one in most bands. */
    @Test
    void manyUnreachedZerosAreGivenBackInOnePass() {
        Steps steps = click(Grids.of(1024, 1024, (row, col) -> col == 700 ? 1 : 0), Bitboard::new);
        assertThat(steps.reads()).isBetween((768 + 64) * 1024L, (768 + 96) * 1024L);
    }

    @Test
    void alikeWordsAreFilledTogether() {
        assertThat(click(new int[128][192], Bitboard::new).words).isEqualTo(6);
    }

    @Test
    void adaptiveLeavesForkingSpansSoonAndKeepsToLongLoneOrSlantingOnes() {
        assertThat(click(Shape.named("sparse").field(2048, 2048, 1), Adaptive::new).spans)
                .isLessThan(400);
        assertThat(click(Shape.named("snake-columns").field(20, 9000, 1), Adaptive::new).spans)
                .isLessThan(400);
        assertThat(click(Shape.named("snake-rows").field(2048, 2048, 1), Adaptive::new).words)
                .isZero();

        assertThat(click(Grids.of(2048, 2048, (row, col) -> row == col ? 0 : 1), Adaptive::new).words)
                .isZero();
    }

    /** Spans slide along the lines of a skewed page, and come to new tiles as fast as they run up a cost. */
    @Test
    void adaptiveLeavesSpansSoonOnASkewedPage() {
        int[][] page = Grids.of(1600, 1200, (row, col) -> {
            boolean inPrint = row > 3 && (row + col / 50) % 30 < 12 && (col + row / 30 * 77) % 200 < 150;
            return inPrint ? 1 : 0;
        });
        assertThat(click(page, Adaptive::new).spans).isLessThan(200);
    }

    @Test
    void windowsSoonLeaveACorridorToTheSpans() {
        assertThat(click(Grids.of(200, 200, (row, col) -> col == 100 ? 0 : 1), Adaptive::new).spans)
                .isGreaterThan(160);
    }

    /** The first span reads the 1 cell beside the click, the bottom row 5, its look back 3, the last span 2, and its look back 1. */
    @Test
    void aSpanLooksBackOnlyWhereItOverhangs() {
        Steps steps = click(new int[][] {{0, 1, 1, 1, 0}, {0, 0, 0, 0, 0}}, Scanline::new);
        assertThat(List.of(steps.spans, steps.reads())).containsExactly(3L, 12L);
    }

    private static Steps click(int[][] field, Function<DetailObserver, RevealStrategy> strategy) {
        Cell click = largest(field);
        Steps steps = new Steps(field);
        strategy.apply(steps).reveal(field, click.row(), click.col());
        return steps;
    }

    private static Cell largest(int[][] field) {
        Openings openings = Openings.of(field);
        return openings.firstCell(openings.largest().orElseThrow());
    }
}

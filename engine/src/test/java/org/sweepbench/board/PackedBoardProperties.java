package org.sweepbench.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.Strategies;
import org.sweepbench.internal.bits.WordFill;
import org.sweepbench.testkit.Coverage;
import org.sweepbench.testkit.Grids;
import org.sweepbench.testkit.Oracle;
import org.sweepbench.testkit.Scenario;
import org.sweepbench.testkit.Scenarios;
import org.sweepbench.testkit.SmallPatterns;

/** The packed board is held to the strategies' contract and laws, on the boards that it can hold. */
class PackedBoardProperties {
    @Provide
    Arbitrary<Scenario> real() {
        return Scenarios.real();
    }

    @Property(tries = 600, seed = "41")
    void matchesTheOracle(@ForAll("real") Scenario scenario) {
        scenario.check("packed", PackedBoardProperties::revealThroughPacking);
        long opened = scenario.expectedCount();
        Coverage.require("several words alone", opened > 64 && opened < WordFill.MOST_CELLS, 5);
        Coverage.require("tiles after words", opened > WordFill.MOST_CELLS + 64, 5);
    }

    @Test
    void matchesTheOracleOnEveryMineLayoutUpToFourByFour() {
        SmallPatterns.forEachField(4, walls -> {
            int[][] field = Oracle.numbered(Grids.of(walls.length, walls[0].length, (r, c) -> -walls[r][c]));
            for (Cell zero : Grids.cells(field, (r, c) -> field[r][c] == 0)) {
                new Scenario(field, zero.row(), zero.col())
                        .check("packed", PackedBoardProperties::revealThroughPacking);
            }
        });
    }

    @Property(tries = 200, seed = "42")
    void followsAWholeGameCellForCell(@ForAll("real") Scenario scenario, @ForAll long seed) {
        int[][] field = scenario.field();
        Random random = new Random(seed);
        PackedBoard board =
                PackedBoard.withMines(field.length, field[0].length, Grids.cells(field, (r, c) -> field[r][c] == -1));
        for (int click = 0; click < 12; click++) {
            int row = random.nextInt(board.rows());
            int col = random.nextInt(board.cols());
            assertThat(board.reveal(row, col))
                    .isEqualTo(Strategies.named("bfs-deque").reveal(field, row, col));
            assertThat(board.reveal(row, col)).isZero();
        }
        Grids.assertSame("get", Grids.of(board.rows(), board.cols(), board::get), field);
        board.hideAll();
        Grids.assertSame("hidden again", board.toField(), scenario.field());
    }

    @Property(tries = 200, seed = "43")
    void aRevealedCellIsAWallEvenInsideAnOpening(@ForAll("real") Scenario scenario, @ForAll long seed) {
        int[][] whole = scenario.field();
        Random random = new Random(seed);
        int[][] field = Grids.of(
                whole.length, whole[0].length, (r, c) -> whole[r][c] == 0 && random.nextBoolean() ? -2 : whole[r][c]);
        new Scenario(field, scenario.row, scenario.col).check("packed", PackedBoardProperties::revealThroughPacking);
    }

    @Property(tries = 150, seed = "44")
    void transposingAndMirroringCommuteWithAClick(@ForAll("real") Scenario scenario) {
        int[][] transposed = Grids.transposed(scenario.field());
        int[][] mirrored = Grids.mirrored(scenario.field());
        revealThroughPacking(transposed, scenario.col, scenario.row);
        revealThroughPacking(mirrored, scenario.row, mirrored[0].length - 1 - scenario.col);
        Grids.assertSame("transposed", transposed, Grids.transposed(scenario.expected()));
        Grids.assertSame("mirrored", mirrored, Grids.mirrored(scenario.expected()));
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.board.Shape#names")
    void generatesTheSameBoardAsTheField(String name) {
        Shape shape = Shape.named(name);
        Grids.assertSame("wide", PackedBoard.generate(shape, 70, 131, 5).toField(), shape.field(70, 131, 5));
        Grids.assertSame("tall", PackedBoard.generate(shape, 131, 70, 5).toField(), shape.field(131, 70, 5));
    }

    @ParameterizedTest
    @CsvSource({"1, 1000000", "1000000, 1", "65, 20000", "20000, 65", "1025, 1025"})
    void takesUnderThreeBitsACellInAnyProportions(int rows, int cols) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        PackedBoard.withMines(1, 1, List.of());
        long before = threads.getCurrentThreadAllocatedBytes();
        PackedBoard board = PackedBoard.withMines(rows, cols, List.of());
        assertThat(8 * (threads.getCurrentThreadAllocatedBytes() - before)).isLessThan(3L * rows * cols);
        assertThat(board.reveal(rows - 1, cols - 1)).isEqualTo((long) rows * cols);
    }

    @Test
    void countsPastTheRangeOfAnInt() {
        assertThat(PackedBoard.withMines(46_400, 46_400, List.of(new Cell(0, 0)))
                        .reveal(46_399, 46_399))
                .isEqualTo(46_400L * 46_400 - 4)
                .isGreaterThan(Integer.MAX_VALUE);
    }

    /** One cell gets another value. Some of them differ from a right one only in bits that the packer does not keep. */
    @Property(tries = 600, seed = "45")
    void refusesJustTheFieldsThatHaveAWrongNumber(@ForAll("real") Scenario scenario, @ForAll long seed) {
        int[][] field = scenario.field();
        Random random = new Random(seed);
        int[] cells = field[random.nextInt(field.length)];
        int col = random.nextInt(cells.length);
        cells[col] = random.nextBoolean() ? random.nextInt(19) - 4 : cells[col] ^ 1 << random.nextInt(32);
        Optional<Cell> wrong = Fields.firstWrongNumber(field);
        Coverage.require("a wrong number", wrong.isPresent(), 50);
        Coverage.require("none", wrong.isEmpty(), 2);
        if (wrong.isPresent()) {
            assertThatThrownBy(() -> PackedBoard.of(field)).hasMessageContaining("cell " + wrong.get() + " holds");
        } else {
            Grids.assertSame("packed", PackedBoard.of(field).toField(), field);
        }
    }

    @Test
    void refusesWhatItCannotHold() {
        assertThatThrownBy(() -> PackedBoard.of(new int[][] {{0, 1, -1, 2}})).hasMessageContaining("cell 0,3 holds 2");
        assertThatThrownBy(() -> PackedBoard.of(new int[0][])).hasMessageContaining("0x0");
        assertThatThrownBy(() -> PackedBoard.withMines(2, 2, List.of(new Cell(0, 2))))
                .hasMessageContaining("0,2 is off");
        assertThatThrownBy(() -> PackedBoard.withMines(400_000, 400_000, List.of()))
                .hasMessageContaining("160000000000 cells is past the limit of 128000000000");
        PackedBoard board = PackedBoard.withMines(2, 3, List.of());
        assertThatThrownBy(() -> board.get(2, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> board.reveal(0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    private static long revealThroughPacking(int[][] field, int row, int col) {
        PackedBoard board = PackedBoard.of(field);
        long count = board.reveal(row, col);
        System.arraycopy(board.toField(), 0, field, 0, field.length);
        return count;
    }
}

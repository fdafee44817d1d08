package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Openings;
import org.sweepbench.board.PackedBoard;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** Bad arguments are named, and refused before anything is written. */
class ArgumentsTest {
    @ParameterizedTest
    @MethodSource("org.sweepbench.Strategies#names")
    void strategyRefusesABadFieldUntouched(String name) {
        RevealStrategy strategy = Strategies.named(name);
        int[][] ragged = {{0, 0}, {0, 0}, {0}};
        int[][] holed = {{0, 0}, null};
        int[][] shared = {{0, 0}, ragged[0], ragged[0]};
        for (Consumer<int[][]> use :
                List.<Consumer<int[][]>>of(field -> strategy.reveal(field, 0, 0), strategy::prepare)) {
            refuses(() -> use.accept(null), NullPointerException.class, "the field is null");
            refuses(() -> use.accept(holed), NullPointerException.class, "row 1 is null");
            refuses(() -> use.accept(new int[1][]), NullPointerException.class, "row 0 is null");
            refuses(() -> use.accept(ragged), IllegalArgumentException.class, "row 2 has 1 cells, row 0 has 2");
            refuses(() -> use.accept(shared), IllegalArgumentException.class, "rows 1 and 2 are one array");
        }
        assertThat(ragged[0]).containsOnly(0);
        assertThat(holed[0]).containsOnly(0);
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.Strategies#names")
    void strategyRefusesAClickOffTheField(String name) {
        RevealStrategy strategy = Strategies.named(name);
        int[][] field = new int[2][3];
        PreparedField prepared = strategy.prepare(field);
        for (Cell click : List.of(new Cell(-1, 0), new Cell(0, -1), new Cell(2, 0), new Cell(0, 3))) {
            String message = "cell " + click + " is off the 2x3 board";
            refuses(() -> strategy.reveal(field, click.row(), click.col()), IndexOutOfBoundsException.class, message);
            refuses(() -> prepared.reveal(click.row(), click.col()), IndexOutOfBoundsException.class, message);
        }
        refuses(() -> strategy.reveal(new int[0][], 0, 0), IndexOutOfBoundsException.class, "0x0");
        assertThat(field).isDeepEqualTo(new int[2][3]);
    }

    @Test
    void clickRefusesAWrongSize() {
        int[][] field = new int[2][3];
        refuses(() -> Minesweeper.click(field, 3, 3, 0, 0), IllegalArgumentException.class, "is 2x3, not 3x3");
        refuses(() -> Minesweeper.click(field, 2, 2, 0, 0), IllegalArgumentException.class, "is 2x3, not 2x2");
        refuses(() -> Minesweeper.click(null, 2, 2, 0, 0), NullPointerException.class, "the field is null");
        assertThat(field).isDeepEqualTo(new int[2][3]);
    }

    @Test
    void rowsThatAreOneArrayMayBeReadButNotWritten() {
        int[] row = new int[3];
        int[][] shared = {row, row};
        refuses(() -> Minesweeper.click(shared, 2, 3, 0, 0), IllegalArgumentException.class, "one array");
        refuses(() -> Minesweeper.uncover(shared, 0, 0), IllegalArgumentException.class, "one array");
        refuses(() -> Fields.numberFromMines(shared), IllegalArgumentException.class, "one array");
        assertThat(PackedBoard.of(shared).reveal(0, 0)).isEqualTo(6);
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.Strategies#names")
    void distantRowsThatAreOneArrayAreRefusedUntouched(String name) {
        RevealStrategy strategy = Strategies.named(name);
        int[][] field = {{0, 0}, {-1, 0}, {3, 0}, {-2, 0}, null};
        field[4] = field[1];
        int[][] before = Fields.copy(field);
        for (ThrowingCallable use : List.<ThrowingCallable>of(
                () -> strategy.reveal(field, 0, 0),
                () -> strategy.reveal(field, 2, 0),
                () -> strategy.prepare(field),
                () -> Minesweeper.click(field, 5, 2, 0, 0),
                () -> Minesweeper.uncover(field, 0, 0),
                () -> Fields.numberFromMines(field))) {
            refuses(use, IllegalArgumentException.class, "rows 1 and 4 are one array");
            assertThat(field).isDeepEqualTo(before);
        }
    }

    @Test
    void everyMakerOfBoardsRefusesAnEmptySide() {
        for (ThrowingCallable maker : List.<ThrowingCallable>of(
                () -> Fields.withMines(0, 3, List.of()),
                () -> Fields.random(0, 3, 0, 1),
                () -> PackedBoard.withMines(0, 3, List.of()))) {
            refuses(maker, IllegalArgumentException.class, "but 0x3 was asked for");
        }
    }

    @Test
    void everyReaderOfFieldsRefusesARaggedOne() {
        for (Consumer<int[][]> reader : List.<Consumer<int[][]>>of(
                Fields::numberFromMines, Fields::firstWrongNumber, Openings::of, PackedBoard::of)) {
            refuses(() -> reader.accept(new int[][] {{0, 0}, {0}}), IllegalArgumentException.class, "ragged");
        }
    }

    @Test
    void aLambdaGetsACheckedPrepare() {
        RevealStrategy lambda = (field, row, col) -> 10L * row + col;
        assertThat(lambda.prepare(new int[3][3]).reveal(1, 2)).isEqualTo(12);
        refuses(() -> lambda.prepare(new int[][] {{0}, {}}), IllegalArgumentException.class, "ragged");
    }

    @Test
    void anUnknownNameListsTheRightOnes() {
        refuses(
                () -> Strategies.named("bfs"),
                IllegalArgumentException.class,
                "choose from " + String.join(", ", Strategies.names()));
        assertThat(Strategies.names())
                .contains(
                        "bfs-deque",
                        "dfs-recursive",
                        "dfs-stack",
                        "union-find",
                        "scanline",
                        "bitboard",
                        "adaptive",
                        "parallel");
    }

    private static void refuses(ThrowingCallable call, Class<? extends Throwable> type, String message) {
        assertThatThrownBy(call).isInstanceOf(type).hasMessageContaining(message);
    }
}

package org.sweepbench.checker.boards;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;

/** The boards past 50×50 that every {@code click} gets, for faults that small ones cannot show. The cheapest come first. */
public final class LargeBoards {
    /** Past what 16 bits can number. */
    private static final int LONG_SIDE = 66_000;

    /** Every likely word or block is a multiple of this wide, or ends on one now and then, as 10 and 100 do. */
    private static final int BLOCK = 8;

    public static final List<TestClick> ALL = Stream.of(
                    Stream.of(pinched(1100, false), pinched(1100, true)).flatMap(LargeBoards::fromBothEndsBothWays),
                    ragged(),
                    Stream.of(0, 3).flatMap(LargeBoards::diagonals),
                    Stream.of(SmallBoards.board(1, LONG_SIDE, List.of()), pinched(LONG_SIDE, false))
                            .flatMap(LargeBoards::fromBothEndsBothWays),
                    Stream.of(SmallBoards.board(601, 601, List.of()).clicking(new Cell(300, 300)), tree(512)))
            .flatMap(tests -> tests)
            .sorted(Comparator.comparingInt(TestClick::size))
            .toList();

    private LargeBoards() {}

    /** A strip whose opening gets from each block to the next by one diagonal step, and in no other way. */
    private static TestClick pinched(int cols, boolean upwards) {
        List<Cell> mines = IntStream.iterate(BLOCK, edge -> edge < cols - 4, edge -> edge + BLOCK)
                .boxed()
                .flatMap(edge -> Stream.of(new Cell(upwards ? 3 : 0, edge + 1), new Cell(upwards ? 0 : 3, edge - 2)))
                .toList();
        return SmallBoards.board(4, cols, mines);
    }

    private static Stream<TestClick> fromBothEndsBothWays(TestClick strip) {
        return Stream.of(strip, strip.clicking(new Cell(strip.rows() - 1, strip.cols() - 1)))
                .flatMap(test -> Stream.of(test, test.transposed()));
    }

    /** Lines of zeros that touch only at their corners. With no shift they cross from block to block at a block's corner. */
    private static Stream<TestClick> diagonals(int shift) {
        int side = 264;
        return Stream.<IntBinaryOperator>of((row, col) -> col - row - shift, (row, col) -> row + col - 255 - shift)
                .flatMap(offLine -> {
                    List<Cell> line = TestClick.cells(side, side)
                            .filter(cell -> offLine.applyAsInt(cell.row(), cell.col()) == 0)
                            .toList();
                    TestClick board = SmallBoards.board(
                            side,
                            side,
                            TestClick.cells(side, side)
                                    .filter(cell -> Math.abs(offLine.applyAsInt(cell.row(), cell.col())) == 3)
                                    .toList());
                    return Stream.of(board.clicking(line.get(0)), board.clicking(line.get(line.size() - 1)));
                });
    }

    /** Random boards with several openings, clicked anywhere and on zeros. Every other zero is clicked after another. */
    private static Stream<TestClick> ragged() {
        Random random = new Random(5);
        int[][] sizes = {
            {51, 64},
            {65, 65},
            {63, 129},
            {130, 67},
            {100, 100},
            {128, 128},
            {30, 520},
            {520, 30},
            {200, 257},
            {300, 321}
        };
        return Stream.of(sizes)
                .flatMap(size -> IntStream.of(3, 8, 10, 13).boxed().flatMap(percent -> {
                    int[][] field = Fields.random(
                            size[0], size[1], (long) size[0] * size[1] * percent / 100, random.nextLong());
                    List<Cell> zeros = TestClick.cells(size[0], size[1])
                            .filter(cell -> field[cell.row()][cell.col()] == 0)
                            .toList();
                    TestClick anywhere =
                            TestClick.of(field, new Cell(random.nextInt(size[0]), random.nextInt(size[1])));
                    TestClick onZero = anywhere.clicking(zeros.get(random.nextInt(zeros.size())));
                    return Stream.of(
                            anywhere,
                            onZero,
                            onZero.with(onZero.mines(), List.of(onZero.click()))
                                    .clicking(zeros.get(random.nextInt(zeros.size()))));
                }));
    }

    /** Corridors that fork again and again, as an H with a smaller H on each tip. A BFS reaches all the tips at once. */
    private static TestClick tree(int centre) {
        int[][] field = new int[2 * centre][2 * centre];
        Stream.of(field).forEach(row -> Arrays.fill(row, Minesweeper.MINE));
        carve(field, centre, centre, centre / 2);
        return TestClick.of(field, new Cell(centre, centre));
    }

    private static void carve(int[][] field, int row, int col, int arm) {
        if (arm < 4) {
            return;
        }
        clear(field, row, row, col - arm, col + arm);
        for (int side : new int[] {col - arm, col + arm}) {
            clear(field, row - arm, row + arm, side, side);
            carve(field, row - arm, side, arm / 2);
            carve(field, row + arm, side, arm / 2);
        }
    }

    /** Makes zeros of these cells, by taking the mines from them and from around them. */
    private static void clear(int[][] field, int top, int bottom, int left, int right) {
        IntStream.rangeClosed(top - 1, bottom + 1).forEach(row -> Arrays.fill(field[row], left - 1, right + 2, 0));
    }
}

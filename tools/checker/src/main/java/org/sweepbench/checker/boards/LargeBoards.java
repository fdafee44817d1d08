package org.sweepbench.checker.boards;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;

/** The boards for faults that small ones cannot show: at the edge of a block, or when a fixed stack or a short index overflows. */
public final class LargeBoards {
    /** Past what 16 bits can number. */
    private static final int LONG_SIDE = 66_000;

    /** Every likely word or block is a multiple of this wide, or ends on one now and then, as 10 and 100 do. */
    private static final int BLOCK = 8;

    private static final TestClick LATTICE = lattice(1000);

    /** One board of each kind, smallest first. */
    private static final List<TestClick> CORE = bySize(Stream.of(
            Stream.of(
                    shaped("snake-columns", TestClick.SMALL_SIDE),
                    scattered(TestClick.SMALL_SIDE),
                    scattered(90),
                    scattered(300),
                    LATTICE,
                    tree(1024)),
            Stream.of(pinched(1100, false), pinched(1100, true), TestClick.board(1, LONG_SIDE, List.of()))
                    .flatMap(LargeBoards::fromBothEndsBothWays),
            diagonals(0)));

    private static final List<TestClick> REST = bySize(Stream.of(
            SmallBoards.random(2, 60, TestClick.SMALL_SIDE),
            SmallBoards.adversarial(),
            ragged(),
            diagonals(3),
            fromBothEndsBothWays(pinched(LONG_SIDE, false))));

    public static final List<Integer> SIDES = List.of(TestClick.SMALL_SIDE, 100, 200, 400, 800, 1600);

    /**
     * Squares that double, three of each size. An open one makes a search deepest and widest. On a snake, sweeping until nothing
     * changes is slowest. Among scattered mines, a cell that a full stack or queue drops is not reached another way.
     */
    public static final List<TestClick> DOUBLING = SIDES.stream()
            .flatMap(side -> Stream.of(shaped("open", side), scattered(side), shaped("snake-columns", side)))
            .toList();

    private LargeBoards() {}

    /** The whole stage, with its core first. A strategy also plays games on prepared fields. */
    public static Stream<TestClick> all(boolean games) {
        Stream<TestClick> starts = IntStream.range(0, REST.size())
                .filter(index -> games && index % 8 == 0)
                .mapToObj(REST::get);
        return Stream.of(
                        CORE.stream(),
                        REST.stream(),
                        SmallBoards.games(starts),
                        Stream.of(LATTICE.throughPrepare()).filter(test -> games))
                .flatMap(tests -> tests);
    }

    /** A square with a mine in one cell of 100, clicked in its middle. */
    public static TestClick scattered(int side) {
        Cell middle = new Cell(side / 2, side / 2);
        return TestClick.of(Fields.random(side, side, side * side / 100, 1, middle), middle);
    }

    private static TestClick shaped(String shape, int side) {
        return TestClick.of(Shape.named(shape).field(side, side, 1), new Cell(0, 0));
    }

    private static List<TestClick> bySize(Stream<Stream<TestClick>> kinds) {
        return kinds.flatMap(tests -> tests)
                .sorted(Comparator.comparingInt(TestClick::size))
                .toList();
    }

    /** A strip whose opening gets from each block to the next by one diagonal step, and in no other way. */
    private static TestClick pinched(int cols, boolean upwards) {
        List<Cell> mines = IntStream.iterate(BLOCK, edge -> edge < cols - 4, edge -> edge + BLOCK)
                .boxed()
                .flatMap(edge -> Stream.of(new Cell(upwards ? 3 : 0, edge + 1), new Cell(upwards ? 0 : 3, edge - 2)))
                .toList();
        return TestClick.board(4, cols, mines);
    }

    private static Stream<TestClick> fromBothEndsBothWays(TestClick strip) {
        return SmallBoards.bothWays(Stream.of(strip, strip.clicking(new Cell(strip.rows() - 1, strip.cols() - 1))));
    }

    /** Lines of zeros that touch only at their corners. With no shift they cross from block to block at a block's corner. */
    private static Stream<TestClick> diagonals(int shift) {
        return Stream.concat(
                diagonal(cell -> cell.col() - cell.row() - shift),
                diagonal(cell -> cell.row() + cell.col() - 255 - shift));
    }

    /** A line with mines three cells to each side of it, clicked at both its ends. */
    private static Stream<TestClick> diagonal(ToIntFunction<Cell> offLine) {
        int side = 264;
        IntFunction<List<Cell>> cellsAt = distance -> TestClick.cells(side, side)
                .filter(cell -> Math.abs(offLine.applyAsInt(cell)) == distance)
                .toList();
        List<Cell> line = cellsAt.apply(0);
        return Stream.of(line.get(0), line.get(line.size() - 1))
                .map(TestClick.board(side, side, cellsAt.apply(3))::clicking);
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
                    List<Cell> zeros = TestClick.cellsOf(field, value -> value == 0);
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

    /** One cell in eight is an opening by itself, which is more than a fixed table of labels holds. The last is clicked. */
    private static TestClick lattice(int side) {
        List<Cell> mines = TestClick.cells(side / 2, side / 2)
                .filter(cell -> (cell.row() + cell.col()) % 2 == 1)
                .map(cell -> new Cell(2 * cell.row(), 2 * cell.col()))
                .toList();
        return TestClick.board(side, side, mines).clicking(new Cell(side - 2, side - 2));
    }

    /** From the middle, a BFS reaches all the tips of the tree at once. */
    private static TestClick tree(int side) {
        return TestClick.of(Shape.named("tree").field(side, side, 1), new Cell(side / 2, side / 2));
    }
}

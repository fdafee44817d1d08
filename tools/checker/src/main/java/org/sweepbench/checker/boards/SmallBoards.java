package org.sweepbench.checker.boards;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.Combinations;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;

/** The test clicks that every solution gets: the same ones each time, and none larger than LeetCode's 50×50. */
public final class SmallBoards {
    public static final int LARGEST_SIDE = 50;

    private record Size(int rows, int cols) {
        long cells() {
            return (long) rows * cols;
        }
    }

    private SmallBoards() {}

    /** Every layout of the smallest boards, and those with few mines a little larger, with every click. Smallest first. */
    public static Stream<TestClick> exhaustive() {
        return TestClick.cells(7, 7)
                .map(cell -> new Size(cell.row() + 1, cell.col() + 1))
                .filter(size -> size.cells() <= 16 || size.equals(new Size(5, 5)))
                .sorted(Comparator.comparingLong(Size::cells))
                .flatMap(size -> everyLayout(
                        size,
                        size.cells() <= 7 || size.equals(new Size(3, 3)) ? 9 : size.rows() == size.cols() ? 2 : 1));
    }

    /** The exercise's four examples. */
    public static Stream<TestClick> examples() {
        TestClick wide = board(3, 5, List.of(new Cell(2, 2)));
        TestClick square = board(4, 4, List.of(new Cell(0, 0), new Cell(3, 3)));
        return Stream.of(
                wide.clicking(new Cell(2, 2)),
                wide.clicking(new Cell(1, 4)),
                square.clicking(new Cell(0, 1)),
                square.clicking(new Cell(1, 3)));
    }

    /** A number from 1 to 8 beside an opening, with every click. */
    public static Stream<TestClick> everyNumber() {
        List<Cell> around = TestClick.cells(3, 3)
                .filter(cell -> !cell.equals(new Cell(1, 1)))
                .toList();
        return IntStream.rangeClosed(1, 8)
                .mapToObj(number -> board(4, 6, around.subList(0, number)))
                .flatMap(SmallBoards::everyClick);
    }

    /** Games of a few clicks on a prepared field, one test for each click. The last click repeats the first. */
    public static Stream<TestClick> games(Stream<TestClick> starts) {
        Random random = new Random(4);
        return starts.flatMap(start -> {
            List<Cell> clicks = new ArrayList<>(List.of(start.click()));
            random.ints(3, 0, start.size())
                    .forEach(index -> clicks.add(new Cell(index / start.cols(), index % start.cols())));
            clicks.add(start.click());
            return IntStream.range(0, clicks.size())
                    .mapToObj(played -> start.with(start.mines(), clicks.subList(0, played))
                            .clicking(clicks.get(played))
                            .throughPrepare());
        });
    }

    /** Open squares, a side larger each time while that could show exponential growth. */
    public static Stream<TestClick> openSquares() {
        return IntStream.concat(IntStream.rangeClosed(5, 22), IntStream.of(30, LARGEST_SIDE))
                .mapToObj(side -> board(side, side, List.of()));
    }

    /** Random boards of all proportions. Every third is part-revealed. */
    public static Stream<TestClick> random(long seed, int count, int largestSide) {
        Random random = new Random(seed);
        return IntStream.range(0, count).mapToObj(index -> {
            int rows = 1 + random.nextInt(largestSide);
            int cols = index % 4 == 0 ? rows : 1 + random.nextInt(index % 4 == 1 ? rows : largestSide);
            int[][] field =
                    Fields.random(rows, cols, Math.round(rows * cols * 0.2 * random.nextDouble()), random.nextLong());
            List<Cell> safe = TestClick.cells(rows, cols)
                    .filter(cell -> field[cell.row()][cell.col()] >= 0)
                    .toList();
            List<Cell> zeros = safe.stream()
                    .filter(cell -> field[cell.row()][cell.col()] == 0)
                    .toList();
            List<Cell> targets = zeros.isEmpty() || index % 5 == 0
                    ? TestClick.cells(rows, cols).toList()
                    : zeros;
            TestClick test = TestClick.of(field, targets.get(random.nextInt(targets.size())));
            List<Cell> earlier = random.ints(index % 3 == 0 ? 1 + random.nextInt(4) : 0, 0, safe.size())
                    .mapToObj(safe::get)
                    .toList();
            return test.with(test.mines(), earlier);
        });
    }

    /** Corridors and ragged openings, clicked at their first, middle and last zero. */
    public static Stream<TestClick> adversarial() {
        return Stream.of(new Size(1, 50), new Size(50, 1), new Size(13, 50), new Size(50, 13), new Size(50, 50))
                .flatMap(size -> Stream.of(
                                "open", "snake-rows", "snake-columns", "spiral", "diagonal", "comb", "critical")
                        .map(shape -> Shape.named(shape).field(size.rows(), size.cols(), 1)))
                .flatMap(field -> {
                    List<Cell> zeros = TestClick.cells(field.length, field[0].length)
                            .filter(cell -> field[cell.row()][cell.col()] == 0)
                            .toList();
                    return IntStream.of(0, zeros.size() / 2, zeros.size() - 1)
                            .filter(index -> !zeros.isEmpty())
                            .mapToObj(index -> TestClick.of(field, zeros.get(index)));
                })
                .distinct();
    }

    /** Small test clicks that tell the known faults apart: each direction alone, corner links, edges, and all proportions. */
    public static Stream<TestClick> diagnostic() {
        return Stream.concat(
                Stream.of(
                                board(1, 4, List.of()),
                                board(4, 1, List.of()),
                                board(4, 4, List.of(new Cell(0, 3), new Cell(3, 0))),
                                board(4, 4, List.of(new Cell(0, 0), new Cell(3, 3))),
                                board(2, 5, List.of(new Cell(0, 2))),
                                board(5, 2, List.of(new Cell(2, 0))),
                                board(2, 9, List.of(new Cell(0, 2), new Cell(0, 6))),
                                board(9, 2, List.of(new Cell(2, 0), new Cell(6, 0))),
                                board(5, 5, List.of(new Cell(2, 0), new Cell(2, 2), new Cell(2, 4))),
                                board(5, 5, List.of(new Cell(0, 2), new Cell(2, 2), new Cell(4, 2))))
                        .flatMap(SmallBoards::everyClick),
                Stream.concat(random(3, 400, 9), everyNumber()));
    }

    public static TestClick board(int rows, int cols, List<Cell> mines) {
        return new TestClick(rows, cols, mines, List.of(), new Cell(0, 0), false);
    }

    private static Stream<TestClick> everyLayout(Size size, int mostMines) {
        List<Cell> cells = TestClick.cells(size.rows(), size.cols()).toList();
        return IntStream.rangeClosed(0, Math.min(mostMines, cells.size()))
                .boxed()
                .flatMap(mines -> choices(cells, mines))
                .flatMap(mines -> everyClick(board(size.rows(), size.cols(), mines)));
    }

    private static Stream<List<Cell>> choices(List<Cell> cells, int count) {
        List<List<Cell>> choices = new ArrayList<>();
        new Combinations(cells.size(), count)
                .forEach(chosen ->
                        choices.add(IntStream.of(chosen).mapToObj(cells::get).toList()));
        return choices.stream();
    }

    private static Stream<TestClick> everyClick(TestClick test) {
        return TestClick.cells(test.rows(), test.cols()).map(test::clicking);
    }
}

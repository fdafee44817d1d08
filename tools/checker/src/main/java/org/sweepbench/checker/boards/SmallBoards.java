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

    private static final List<Cell> AROUND_ONE_CELL = cells(0, 0, 0, 1, 0, 2, 1, 0, 1, 2, 2, 0, 2, 1, 2, 2);

    /** A few dozen clicks that tell the known faults apart, so that even a very slow solution is found out. */
    public static final List<TestClick> CORE = Stream.of(
                    clicks(board(1, 1), 0, 0),
                    // Each straight direction alone, and past the first ring.
                    bothWays(clicks(board(1, 4), 0, 0, 0, 3)),
                    // Two openings, a number and a mine.
                    bothWays(clicks(board(1, 5, 0, 2), 0, 0, 0, 4, 0, 1, 0, 2)),
                    // Each diagonal direction alone.
                    clicks(board(4, 4, 0, 3, 3, 0), 0, 0, 1, 1, 2, 2, 3, 3, 0, 1, 1, 2),
                    clicks(board(4, 4, 0, 0, 3, 3), 0, 3, 1, 2, 2, 1, 3, 0),
                    // Two openings that nearly touch.
                    bothWays(clicks(board(4, 4, 0, 3, 3, 1), 0, 0, 1, 1, 3, 3)),
                    // An opening between two others, which a step off the edge does not reach.
                    bothWays(clicks(board(2, 9, 0, 2, 0, 6), 1, 0, 0, 4)),
                    // All four edges, on boards that are square and are not.
                    bothWays(clicks(board(3, 5), 1, 2, 2, 4)),
                    clicks(board(3, 3), 1, 1),
                    // A click that opens other cells if its row and column are swapped.
                    clicks(board(5, 5, 2, 0, 2, 2, 2, 4), 0, 4, 4, 1),
                    // The number 8, and an opening beside a wall of mines.
                    clicks(TestClick.board(4, 6, AROUND_ONE_CELL), 1, 1, 3, 5),
                    // A board that is partly revealed.
                    clicks(board(1, 5).with(cells(0, 2), cells(0, 0)), 0, 4, 0, 0))
            .flatMap(tests -> tests)
            .toList();

    /** Open squares, a side larger each time while that could show exponential growth. */
    public static final List<TestClick> OPEN_SQUARES = IntStream.concat(
                    IntStream.rangeClosed(5, 22), IntStream.of(30, TestClick.SMALL_SIDE))
            .mapToObj(side -> board(side, side))
            .toList();

    private static final List<TestClick> REST = Stream.of(
                    OPEN_SQUARES.stream(), exhaustive(), everyNumber(), random(1, 1500, 12))
            .flatMap(tests -> tests)
            .toList();

    private SmallBoards() {}

    /** The whole stage, with its core first. A strategy also plays games on prepared fields. */
    public static Stream<TestClick> all(boolean games) {
        return Stream.of(
                        CORE.stream(),
                        games(random(6, games ? 3 : 0, 12)),
                        REST.stream(),
                        games(random(1, games ? 150 : 0, 12)))
                .flatMap(tests -> tests);
    }

    /** Every layout of the smallest boards, and those with few mines a little larger. Smallest first. */
    private static Stream<TestClick> exhaustive() {
        return TestClick.cells(7, 7)
                .map(corner -> board(corner.row() + 1, corner.col() + 1))
                .filter(empty -> empty.size() <= 16 || empty.equals(board(5, 5)))
                .sorted(Comparator.comparingInt(TestClick::size))
                .flatMap(SmallBoards::everyLayout);
    }

    /** The exercise's four examples. */
    public static Stream<TestClick> examples() {
        return Stream.concat(clicks(board(3, 5, 2, 2), 2, 2, 1, 4), clicks(board(4, 4, 0, 0, 3, 3), 0, 1, 1, 3));
    }

    /** A number from 1 to 8 beside an opening, with every click. */
    private static Stream<TestClick> everyNumber() {

        return IntStream.rangeClosed(1, 8)
                .mapToObj(number -> TestClick.board(4, 6, AROUND_ONE_CELL.subList(0, number)))
                .flatMap(SmallBoards::everyClick);
    }

    /** Games of a few clicks on a prepared field, one test for each click. The last click repeats the first. */
    static Stream<TestClick> games(Stream<TestClick> starts) {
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

    /** Random boards of all proportions. Every third is part-revealed. */
    static Stream<TestClick> random(long seed, int count, int largestSide) {
        Random random = new Random(seed);
        return IntStream.range(0, count).mapToObj(index -> {
            int rows = 1 + random.nextInt(largestSide);
            int cols = index % 4 == 0 ? rows : 1 + random.nextInt(index % 4 == 1 ? rows : largestSide);
            int[][] field =
                    Fields.random(rows, cols, Math.round(rows * cols * 0.2 * random.nextDouble()), random.nextLong());
            List<Cell> safe = TestClick.cellsOf(field, value -> value >= 0);
            List<Cell> zeros = TestClick.cellsOf(field, value -> value == 0);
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
    static Stream<TestClick> adversarial() {
        return Stream.of(board(1, 50), board(50, 1), board(13, 50), board(50, 13), board(50, 50))
                .flatMap(size -> Stream.of(
                                "open", "snake-rows", "snake-columns", "spiral", "diagonal", "comb", "critical")
                        .map(shape -> Shape.named(shape).field(size.rows(), size.cols(), 1)))
                .flatMap(field -> {
                    List<Cell> zeros = TestClick.cellsOf(field, value -> value == 0);
                    return IntStream.of(0, zeros.size() / 2, zeros.size() - 1)
                            .filter(index -> !zeros.isEmpty())
                            .mapToObj(index -> TestClick.of(field, zeros.get(index)));
                })
                .distinct();
    }

    /** The core, and then more clicks of its kind, against which a guess at a fault is tested. */
    public static Stream<TestClick> diagnostic() {
        Stream<TestClick> boards = Stream.of(
                board(1, 4),
                board(4, 1),
                board(4, 4, 0, 3, 3, 0),
                board(4, 4, 0, 0, 3, 3),
                board(2, 5, 0, 2),
                board(5, 2, 2, 0),
                board(2, 9, 0, 2, 0, 6),
                board(9, 2, 2, 0, 6, 0),
                board(5, 5, 2, 0, 2, 2, 2, 4),
                board(5, 5, 0, 2, 2, 2, 4, 2));
        return Stream.of(CORE.stream(), boards.flatMap(SmallBoards::everyClick), random(3, 400, 9), everyNumber())
                .flatMap(tests -> tests);
    }

    private static Stream<TestClick> everyLayout(TestClick empty) {
        List<Cell> cells = TestClick.cells(empty.rows(), empty.cols()).toList();
        boolean isTiny = cells.size() <= 7 || empty.equals(board(3, 3));
        int mostMines = isTiny ? cells.size() : empty.rows() == empty.cols() ? 2 : 1;
        List<TestClick> layouts = new ArrayList<>();
        for (int count = 0; count <= mostMines; count++) {
            for (int[] chosen : new Combinations(cells.size(), count)) {
                layouts.add(empty.with(IntStream.of(chosen).mapToObj(cells::get).toList(), List.of()));
            }
        }
        return layouts.stream().flatMap(SmallBoards::tellingClicks);
    }

    /** A click on every zero. With several mines most cells are numbers or mines, which act alike, so only one of those is clicked. */
    private static Stream<TestClick> tellingClicks(TestClick board) {
        int[][] numbers = board.numbers();
        int other = Math.floorMod(
                board.mines().stream()
                        .mapToInt(mine -> 3 * mine.row() + mine.col())
                        .sum(),
                board.size());
        return everyClick(board)
                .filter(test -> board.mines().size() < 2
                        || numbers[test.click().row()][test.click().col()] == 0
                        || test.click().row() * board.cols() + test.click().col() == other);
    }

    private static TestClick board(int rows, int cols, int... mines) {
        return TestClick.board(rows, cols, cells(mines));
    }

    private static Stream<TestClick> clicks(TestClick board, int... clicked) {
        return cells(clicked).stream().map(board::clicking);
    }

    /** Cells from their row, column, row, column and so on. */
    private static List<Cell> cells(int... places) {
        return IntStream.range(0, places.length / 2)
                .mapToObj(index -> new Cell(places[2 * index], places[2 * index + 1]))
                .toList();
    }

    static Stream<TestClick> bothWays(Stream<TestClick> tests) {
        return tests.flatMap(test -> Stream.of(test, test.transposed()));
    }

    private static Stream<TestClick> everyClick(TestClick test) {
        return TestClick.cells(test.rows(), test.cols()).map(test::clicking);
    }
}

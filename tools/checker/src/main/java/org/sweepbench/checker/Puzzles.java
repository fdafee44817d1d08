package org.sweepbench.checker;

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

/** The puzzles that every solution gets: the same ones each time, and none larger than LeetCode's 50×50. */
final class Puzzles {
    static final int LARGEST_SIDE = 50;

    private record Size(int rows, int cols) {
        long cells() {
            return (long) rows * cols;
        }
    }

    private Puzzles() {}

    /** Every layout of the smallest boards, and those with few mines a little larger, with every click. Smallest first. */
    static Stream<Puzzle> exhaustive() {
        return Puzzle.cells(7, 7)
                .map(cell -> new Size(cell.row() + 1, cell.col() + 1))
                .filter(size -> size.cells() <= 16 || size.equals(new Size(5, 5)))
                .sorted(Comparator.comparingLong(Size::cells))
                .flatMap(size -> everyLayout(
                        size,
                        size.cells() <= 7 || size.equals(new Size(3, 3)) ? 9 : size.rows() == size.cols() ? 2 : 1));
    }

    /** The exercise's four examples. */
    static Stream<Puzzle> examples() {
        Puzzle wide = board(3, 5, List.of(new Cell(2, 2)));
        Puzzle square = board(4, 4, List.of(new Cell(0, 0), new Cell(3, 3)));
        return Stream.of(
                wide.clicking(new Cell(2, 2)),
                wide.clicking(new Cell(1, 4)),
                square.clicking(new Cell(0, 1)),
                square.clicking(new Cell(1, 3)));
    }

    /** A number from 1 to 8 beside an opening, with every click. */
    static Stream<Puzzle> everyNumber() {
        List<Cell> around =
                Puzzle.cells(3, 3).filter(cell -> !cell.equals(new Cell(1, 1))).toList();
        return IntStream.rangeClosed(1, 8)
                .mapToObj(number -> board(4, 6, around.subList(0, number)))
                .flatMap(Puzzles::everyClick);
    }

    /** Games of a few clicks on a prepared field, as a puzzle for each click. The last click repeats the first. */
    static Stream<Puzzle> games(Stream<Puzzle> starts) {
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
    static Stream<Puzzle> openSquares() {
        return IntStream.concat(IntStream.rangeClosed(5, 22), IntStream.of(30, LARGEST_SIDE))
                .mapToObj(side -> board(side, side, List.of()));
    }

    /** Random boards of all proportions. Every third is part-revealed. */
    static Stream<Puzzle> random(long seed, int count, int largestSide) {
        Random random = new Random(seed);
        return IntStream.range(0, count).mapToObj(index -> {
            int rows = 1 + random.nextInt(largestSide);
            int cols = index % 4 == 0 ? rows : 1 + random.nextInt(index % 4 == 1 ? rows : largestSide);
            int[][] field =
                    Fields.random(rows, cols, Math.round(rows * cols * 0.2 * random.nextDouble()), random.nextLong());
            List<Cell> safe = Puzzle.cells(rows, cols)
                    .filter(cell -> field[cell.row()][cell.col()] >= 0)
                    .toList();
            List<Cell> zeros = safe.stream()
                    .filter(cell -> field[cell.row()][cell.col()] == 0)
                    .toList();
            List<Cell> targets =
                    zeros.isEmpty() || index % 5 == 0 ? Puzzle.cells(rows, cols).toList() : zeros;
            Puzzle puzzle = Puzzle.of(field, targets.get(random.nextInt(targets.size())));
            List<Cell> earlier = random.ints(index % 3 == 0 ? 1 + random.nextInt(4) : 0, 0, safe.size())
                    .mapToObj(safe::get)
                    .toList();
            return puzzle.with(puzzle.mines(), earlier);
        });
    }

    /** Corridors and ragged openings, clicked at their first, middle and last zero. */
    static Stream<Puzzle> adversarial() {
        return Stream.of(new Size(1, 50), new Size(50, 1), new Size(13, 50), new Size(50, 13), new Size(50, 50))
                .flatMap(size -> Stream.of(
                                "open", "snake-rows", "snake-columns", "spiral", "diagonal", "comb", "critical")
                        .map(shape -> Shape.named(shape).field(size.rows(), size.cols(), 1)))
                .flatMap(field -> {
                    List<Cell> zeros = Puzzle.cells(field.length, field[0].length)
                            .filter(cell -> field[cell.row()][cell.col()] == 0)
                            .toList();
                    return IntStream.of(0, zeros.size() / 2, zeros.size() - 1)
                            .filter(index -> !zeros.isEmpty())
                            .mapToObj(index -> Puzzle.of(field, zeros.get(index)));
                })
                .distinct();
    }

    /** Small puzzles that tell the known faults apart: each direction alone, corner links, edges, and all proportions. */
    static Stream<Puzzle> diagnostic() {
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
                        .flatMap(Puzzles::everyClick),
                Stream.concat(random(3, 400, 9), everyNumber()));
    }

    static Puzzle board(int rows, int cols, List<Cell> mines) {
        return new Puzzle(rows, cols, mines, List.of(), new Cell(0, 0), false);
    }

    private static Stream<Puzzle> everyLayout(Size size, int mostMines) {
        List<Cell> cells = Puzzle.cells(size.rows(), size.cols()).toList();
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

    private static Stream<Puzzle> everyClick(Puzzle puzzle) {
        return Puzzle.cells(puzzle.rows(), puzzle.cols()).map(puzzle::clicking);
    }
}

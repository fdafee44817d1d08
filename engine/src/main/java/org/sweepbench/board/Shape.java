package org.sweepbench.board;

import java.util.List;
import org.sweepbench.internal.grid.Grid;

/**
 * A family of real Minesweeper boards, at any size. The same shape, size and seed give the same board in every release.
 *
 * <table>
 *   <caption>The named shapes</caption>
 *   <tr><td>{@code open}<td>no mines
 *   <tr><td>{@code sparse}, {@code scattered}, {@code critical}, {@code expert}
 *       <td>each cell is a mine with a chance of 1%, 5%, 9% or 20.6%
 *   <tr><td>{@code snake-rows}, {@code snake-columns}<td>one corridor that winds along the rows or the columns
 *   <tr><td>{@code spiral}, {@code diagonal}, {@code comb}<td>corridors in other directions
 *   <tr><td>{@code zigzag}<td>a lone corridor, one cell wide, through a board that is otherwise all mines
 *   <tr><td>{@code tree}<td>a corridor that forks again and again, so that a queue holds many cells and a stack few
 *   <tr><td>{@code maze}<td>corridors that form a random spanning tree
 * </table>
 */
public final class Shape {
    private static final String DENSITY_PREFIX = "density-";

    private static final List<Shape> NAMED = List.of(
            random("open", 0),
            random("sparse", 1),
            random("scattered", 5),
            random("critical", 9),
            new Shape("snake-rows", (rows, cols, seed) -> (row, col) -> Corridors.snake(row, col, cols)),
            new Shape("snake-columns", (rows, cols, seed) -> (row, col) -> Corridors.snake(col, row, rows)),
            random("expert", 20.6),
            new Shape("spiral", (rows, cols, seed) -> (row, col) -> Corridors.spiral(row, col, rows, cols)),
            new Shape("diagonal", (rows, cols, seed) -> (row, col) -> Corridors.diagonal(row, col, rows, cols)),
            new Shape("comb", (rows, cols, seed) -> Corridors::comb),
            new Shape("zigzag", (rows, cols, seed) -> (row, col) -> Corridors.zigzag(row, col, rows, cols)),
            new Shape("tree", (rows, cols, seed) -> (row, col) -> Corridors.tree(row, col, rows, cols)),
            new Shape("maze", Maze::new));

    /** Says where the mines of one board are, without storing them. */
    interface MineLayout {
        boolean isMine(int row, int col);
    }

    private interface Generator {
        MineLayout layout(int rows, int cols, long seed);
    }

    private final String name;
    private final Generator generator;

    private Shape(String name, Generator generator) {
        this.name = name;
        this.generator = generator;
    }

    /** {@return the names of the named shapes; later releases may add more} */
    public static List<String> names() {
        return NAMED.stream().map(Shape::name).toList();
    }

    /**
     * {@return the shape of that name}
     *
     * @param name one of {@link #names()}, or {@code density-} and each cell's chance of a mine in percent, such as
     *     {@code density-9.6}
     * @throws IllegalArgumentException if there is no such shape
     */
    public static Shape named(String name) {
        for (Shape shape : NAMED) {
            if (shape.name.equals(name)) {
                return shape;
            }
        }
        if (name.matches(DENSITY_PREFIX + "(100|\\d?\\d(\\.\\d+)?)")) {
            return random(name, Double.parseDouble(name.substring(DENSITY_PREFIX.length())));
        }
        throw new IllegalArgumentException("no shape is named '" + name + "'; choose from " + String.join(", ", names())
                + ", or density-P for P percent of mines");
    }

    /** {@return the name that {@link #named} takes} */
    public String name() {
        return name;
    }

    /**
     * {@return a new field of this shape}
     *
     * @param rows the height
     * @param cols the width
     * @param seed picks the board, where the shape is random
     * @throws IllegalArgumentException if a side is less than 1
     */
    public int[][] field(int rows, int cols, long seed) {
        MineLayout layout = layout(rows, cols, seed);
        int[][] field = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                field[row][col] = layout.isMine(row, col) ? Grid.MINE : 0;
            }
        }
        return Fields.numberFromMines(field);
    }

    @Override
    public String toString() {
        return name;
    }

    MineLayout layout(int rows, int cols, long seed) {
        Grid.checkSides(rows, cols);
        return generator.layout(rows, cols, seed);
    }

    private static Shape random(String name, double percent) {
        long threshold = (long) (percent / 100 * (1L << 53));
        return new Shape(name, (rows, cols, seed) -> {
            SplitMix draws = new SplitMix(seed);
            return (row, col) -> draws.at((long) row * cols + col) >>> 10 < threshold;
        });
    }
}

package org.sweepbench.adversary;

import java.util.Locale;
import java.util.Random;
import org.sweepbench.board.Shape;
import org.sweepbench.testkit.Grids;

/**
 * One kind of ground, written as {@code rings/8/1}.
 *
 * @param amount the percentage of walls in noise, the mines in a thousand cells, or else the cells after which it repeats
 * @param width of a corridor, or of a grain of noise
 */
record Terrain(Kind kind, int amount, int width) {
    enum Kind {
        NOISE,
        MINES,
        TILING,
        ROWS,
        COLUMNS,
        SLANTS,
        ROADS,
        ROOMS,
        RINGS,
        COMB,
        WALK,
        MAZE,
        TREE
    }

    static Terrain parse(String text) {
        String[] parts = text.split("/", -1);
        return new Terrain(
                Kind.valueOf(parts[0].toUpperCase(Locale.ROOT)),
                Integer.parseInt(parts[1]),
                Integer.parseInt(parts[2]));
    }

    int[][] field(int rows, int cols, long seed) {
        Random random = new Random(seed);
        int pitch = amount + width;
        return switch (kind) {
            case NOISE -> enlarged(noise(rows / width + 1, cols / width + 1, amount, random), rows, cols);
            case MINES -> Shape.named("density-" + amount / 10.0).field(rows, cols, seed);
            case MAZE, TREE ->
                enlarged(Shape.named(name()).field(rows / width + 1, cols / width + 1, seed), rows, cols);
            case TILING -> {
                int[][] motif = noise(pitch, pitch, 50, random);
                yield Grids.of(rows, cols, (row, col) -> motif[row % pitch][col % pitch]);
            }
            case ROWS -> Grids.of(rows, cols, (row, col) -> snake(row, col, cols));
            case COLUMNS -> Grids.of(rows, cols, (row, col) -> snake(col, row, rows));
            case SLANTS ->
                Grids.of(rows, cols, (row, col) -> zeroIf(row == 0 || col == 0 || (row + col) % pitch < width));
            case ROADS -> Grids.of(rows, cols, (row, col) -> zeroIf(row % pitch < width || col % pitch < width));
            case ROOMS -> Grids.of(rows, cols, (row, col) -> zeroIf(row % pitch < amount && col % pitch < amount));
            case COMB -> Grids.of(rows, cols, (row, col) -> zeroIf(row == 0 || col % pitch < width));
            case RINGS ->
                Grids.of(rows, cols, (row, col) -> {
                    int inset = Math.min(Math.min(row, rows - 1 - row), Math.min(col, cols - 1 - col));
                    return zeroIf(inset % pitch < width || (row == rows / 2 && col < cols / 2));
                });
            case WALK -> walk(rows, cols, random);
        };
    }

    private int snake(int across, int along, int length) {
        int pitch = amount + width;
        return zeroIf(across % pitch < width || along == (across / pitch % 2 == 0 ? length - 1 : 0));
    }

    /** A path from the first corner that turns at random, after about {@code amount} steps. */
    private int[][] walk(int rows, int cols, Random random) {
        int[][] field = Grids.of(rows, cols, (row, col) -> 1);
        int row = 0;
        int col = 0;
        int way = 8;
        for (int step = 0; step < 4 * width * (rows + cols); step++) {
            field[row][col] = 0;
            way = random.nextInt(amount) == 0 ? random.nextInt(9) : way;
            row = Math.max(0, Math.min(rows - 1, row + way / 3 - 1));
            col = Math.max(0, Math.min(cols - 1, col + way % 3 - 1));
        }
        return field;
    }

    private int[][] enlarged(int[][] small, int rows, int cols) {
        return Grids.of(rows, cols, (row, col) -> small[row / width][col / width]);
    }

    private static int[][] noise(int rows, int cols, int percentOfWalls, Random random) {
        return Grids.of(rows, cols, (row, col) -> zeroIf(random.nextInt(100) >= percentOfWalls));
    }

    private static int zeroIf(boolean open) {
        return open ? 0 : 1;
    }

    private String name() {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return name() + "/" + amount + "/" + width;
    }
}

package org.sweepbench.testkit;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generated fields with a click. */
public final class Scenarios {
    private static final int[] WALLS = {-1, -2, 1, 2, 8, 9, Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 16};

    private Scenarios() {}

    /** Sides that are tiny, or just around one, two and three words. */
    public static Arbitrary<Integer> sides() {
        return Arbitraries.oneOf(
                Arbitraries.integers().between(1, 12),
                Arbitraries.of(1, 2, 31, 32, 33, 63, 64, 65, 127, 128, 129),
                Arbitraries.integers().between(60, 200));
    }

    /** Boards whose numbers agree with their mines. */
    public static Arbitrary<Scenario> real() {
        return real(sides(), sides());
    }

    public static Arbitrary<Scenario> real(Arbitrary<Integer> heights, Arbitrary<Integer> widths) {
        return build(heights, widths, Arbitraries.of(0, 1, 10, 30, 50, 70, 90, 100, 130, 206), Scenarios::realBoard);
    }

    /** Any pattern of zeros and walls, with any value as a wall. Openings stop spanning a board near 59% of walls. */
    public static Arbitrary<Scenario> walls() {
        return walls(sides(), sides());
    }

    public static Arbitrary<Scenario> walls(Arbitrary<Integer> heights, Arbitrary<Integer> widths) {
        return walls(heights, widths, Arbitraries.of(2, 20, 200, 400, 500, 560, 600, 700));
    }

    public static Arbitrary<Scenario> walls(
            Arbitrary<Integer> heights, Arbitrary<Integer> widths, Arbitrary<Integer> perMille) {
        return build(heights, widths, perMille, Scenarios::wallPattern);
    }

    /** Wide enough for several chunks, and tall enough for several bands. */
    public static Arbitrary<Scenario> large() {
        Arbitrary<Integer> heights = Arbitraries.of(3, 65, 130, 191, 259, 450);
        Arbitrary<Integer> widths = Arbitraries.of(300, 1023, 1024, 1025, 1100, 2113);
        return Arbitraries.oneOf(real(heights, widths), walls(heights, widths), real(widths, heights));
    }

    /** Ragged caves, linked by long corridors one cell wide. The click is at one end. */
    public static Arbitrary<Scenario> caves() {
        return Combinators.combine(
                        Arbitraries.integers().between(60, 150), Arbitraries.longs(), Arbitraries.of(true, false))
                .as((width, seed, tall) -> {
                    // The oracle's passes follow the rows, and would need thousands for a corridor that runs across
                    // them.
                    Scenario downwards = new Scenario(cavesDownwards(width, new Random(seed)), 0, width / 2);
                    return tall ? downwards : downwards.transposed();
                });
    }

    /** Patterns whose zeros mostly run down the columns: each row is nearly a copy of the one above. */
    public static Arbitrary<Scenario> upright() {
        return upright(
                Arbitraries.integers().between(600, 3000),
                Arbitraries.integers().between(3, 70));
    }

    public static Arbitrary<Scenario> upright(Arbitrary<Integer> heights, Arbitrary<Integer> widths) {
        return build(heights, widths, Arbitraries.of(1, 5, 20, 50), Scenarios::uprightPattern);
    }

    public static Arbitrary<Scenario> any() {
        return Arbitraries.oneOf(real(), walls());
    }

    private interface Maker {
        int[][] make(int rows, int cols, int perMille, Random random);
    }

    private static Arbitrary<Scenario> build(
            Arbitrary<Integer> heights, Arbitrary<Integer> widths, Arbitrary<Integer> perMille, Maker maker) {
        return Combinators.combine(heights, widths, perMille, Arbitraries.longs())
                .as((rows, cols, density, seed) -> {
                    Random random = new Random(seed);
                    return withClick(maker.make(rows, cols, density, random), random);
                });
    }

    /** Aims at a zero in most cases, since a click on a wall tests little. */
    private static Scenario withClick(int[][] field, Random random) {
        int tries = random.nextInt(10) == 0 ? 1 : 50;
        while (true) {
            int row = random.nextInt(field.length);
            int col = random.nextInt(field[0].length);
            if (field[row][col] == 0 || --tries == 0) {
                return new Scenario(field, row, col);
            }
        }
    }

    private static int[][] cavesDownwards(int cols, Random random) {
        int[][] field = Grids.of(12_000, cols, (row, col) -> 1);
        int corridor = cols / 2;
        for (int row = 0, caveUntil = 30; row < field.length; row++) {
            field[row][corridor] = 0;
            corridor = Math.max(0, Math.min(corridor + random.nextInt(3) - 1, cols - 1));
            caveUntil = random.nextInt(4000) == 0 ? row + 200 : caveUntil;
            for (int col = 0; row < caveUntil && col < cols; col++) {
                field[row][col] &= random.nextInt(2);
            }
        }
        return field;
    }

    private static int[][] uprightPattern(int rows, int cols, int changesPerMille, Random random) {
        int[][] field =
                Grids.of(rows, cols, (row, col) -> random.nextInt(1000) < (row == 0 ? 500 : changesPerMille) ? 1 : 0);
        for (int row = 1; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                field[row][col] ^= field[row - 1][col];
            }
        }
        return field;
    }

    private static int[][] realBoard(int rows, int cols, int perMille, Random random) {
        return Oracle.numbered(Grids.of(rows, cols, (row, col) -> random.nextInt(1000) < perMille ? -1 : 0));
    }

    private static int[][] wallPattern(int rows, int cols, int perMille, Random random) {
        return Grids.of(
                rows, cols, (row, col) -> random.nextInt(1000) < perMille ? WALLS[random.nextInt(WALLS.length)] : 0);
    }
}

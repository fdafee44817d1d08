package org.sweepbench.testkit;

import java.util.List;
import java.util.function.Consumer;

/** The smallest boards: the exercise's examples, and every pattern up to a size. */
public final class SmallPatterns {
    private SmallPatterns() {}

    /** With the exercise's own answers. */
    public static List<Scenario> theFourExamples() {
        int[][] wide = {{0, 0, 0, 0, 0}, {0, 1, 1, 1, 0}, {0, 1, -1, 1, 0}};
        int[][] wideOpened = {{-2, -2, -2, -2, -2}, {-2, 1, 1, 1, -2}, {-2, 1, -1, 1, -2}};
        int[][] square = {{-1, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 1}, {0, 0, 1, -1}};
        int[][] squareOpened = {{-1, 1, -2, -2}, {1, 1, -2, -2}, {-2, -2, 1, 1}, {-2, -2, 1, -1}};
        return List.of(
                new Scenario(wide, 2, 2, wide),
                new Scenario(wide, 1, 4, wideOpened),
                new Scenario(square, 0, 1, square),
                new Scenario(square, 1, 3, squareOpened));
    }

    /** Every pattern of zeros and walls, with every click. */
    public static void forEach(int maxSide, Consumer<Scenario> action) {
        forEachField(maxSide, field -> {
            int cols = field[0].length;
            for (int click = 0; click < field.length * cols; click++) {
                action.accept(new Scenario(field, click / cols, click % cols));
            }
        });
    }

    public static void forEachField(int maxSide, Consumer<int[][]> action) {
        for (int rows = 1; rows <= maxSide; rows++) {
            for (int cols = 1; cols <= maxSide; cols++) {
                for (int pattern = 0; pattern < 1 << (rows * cols); pattern++) {
                    action.accept(field(rows, cols, pattern));
                }
            }
        }
    }

    private static int[][] field(int rows, int cols, int pattern) {
        return Grids.of(rows, cols, (row, col) -> pattern >> (row * cols + col) & 1);
    }
}

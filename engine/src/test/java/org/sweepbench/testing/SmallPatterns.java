package org.sweepbench.testing;

import java.util.function.Consumer;

/** Every pattern of zeros and walls up to a size, with every click. */
public final class SmallPatterns {
    private SmallPatterns() {}

    public static void forEach(int maxSide, Consumer<Scenario> action) {
        for (int rows = 1; rows <= maxSide; rows++) {
            for (int cols = 1; cols <= maxSide; cols++) {
                for (int pattern = 0; pattern < 1 << (rows * cols); pattern++) {
                    int[][] field = field(rows, cols, pattern);
                    for (int click = 0; click < rows * cols; click++) {
                        action.accept(new Scenario(field, click / cols, click % cols));
                    }
                }
            }
        }
    }

    private static int[][] field(int rows, int cols, int pattern) {
        return Grids.of(rows, cols, (row, col) -> pattern >> (row * cols + col) & 1);
    }
}

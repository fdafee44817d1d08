package org.sweepbench.bench.contender;

/**
 * The limit that memory sets: each cell of an {@code int[][]} is read and written once, and nothing is decided. It takes
 * four rows at once, which is the fastest way we know. A contender that touches fewer cells, or smaller ones, can beat it.
 */
final class Floor implements Contender {
    @Override
    public boolean reveals() {
        return false;
    }

    @Override
    public Arena load(int[][] original) {
        return new FieldArena(original) {
            @Override
            public long reveal(int clickedRow, int clickedCol) {
                int row = 0;
                for (; row + 4 <= field.length; row += 4) {
                    touch(field[row], field[row + 1], field[row + 2], field[row + 3]);
                }
                for (; row < field.length; row++) {
                    touch(field[row]);
                }
                return 0;
            }
        };
    }

    private static void touch(int[] row0, int[] row1, int[] row2, int[] row3) {
        for (int col = 0; col < row0.length; col++) {
            row0[col]++;
            row1[col]++;
            row2[col]++;
            row3[col]++;
        }
    }

    private static void touch(int[] row) {
        for (int col = 0; col < row.length; col++) {
            row[col]++;
        }
    }
}

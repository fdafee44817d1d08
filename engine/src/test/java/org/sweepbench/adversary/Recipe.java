package org.sweepbench.adversary;

import java.util.Arrays;
import java.util.OptionalInt;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Openings;

/**
 * A board and a click in one line, such as {@code 900x700 roads/150/1 40x60 noise/30/1 25 1}. That is 900×700 cells of roads,
 * with a patch of 40×60 cells of noise in the first corner, a click 25% of the way through the board, and the seed 1.
 */
record Recipe(
        int rows, int cols, Terrain terrain, int patchRows, int patchCols, Terrain patch, int percent, long seed) {

    static Recipe parse(String text) {
        String[] parts = text.split("(?<=\\d)x| ", -1);
        return new Recipe(
                Integer.parseInt(parts[0]),
                Integer.parseInt(parts[1]),
                Terrain.parse(parts[2]),
                Integer.parseInt(parts[3]),
                Integer.parseInt(parts[4]),
                Terrain.parse(parts[5]),
                Integer.parseInt(parts[6]),
                Long.parseLong(parts[7]));
    }

    /** The patch's last row and column are zeros, which joins it to the terrain around it. */
    int[][] field() {
        int[][] field = terrain.field(rows, cols, seed);
        int height = Math.min(patchRows, rows);
        int width = Math.min(patchCols, cols);
        if (height > 0 && width > 0) {
            int[][] inside = patch.field(height, width, seed);
            for (int row = 0; row < height; row++) {
                System.arraycopy(inside[row], 0, field[row], 0, width);
                field[row][width - 1] = 0;
            }
            Arrays.fill(field[height - 1], 0, width, 0);
        }
        return field;
    }

    /** The first cell of the largest opening, reading on from so many percent of the board. */
    Cell click(int[][] field) {
        Openings openings = Openings.of(field);
        OptionalInt largest = openings.largest();
        int at = (int) ((long) rows * cols * percent / 100);
        while (largest.isPresent() && !openings.openingAt(at / cols, at % cols).equals(largest)) {
            at = (at + 1) % (rows * cols);
        }
        return new Cell(at / cols, at % cols);
    }

    @Override
    public String toString() {
        return rows + "x" + cols + " " + terrain + " " + patchRows + "x" + patchCols + " " + patch + " " + percent + " "
                + seed;
    }
}

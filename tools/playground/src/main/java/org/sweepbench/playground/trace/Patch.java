package org.sweepbench.playground.trace;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Some cells that a step works on, or that wait together.
 *
 * @param label how a sentence names them
 * @param cells their numbers in reading order
 */
@SuppressWarnings("ArrayRecordComponent") // patches are never compared
record Patch(String label, int[] cells) {
    /** Makes the patches of one field. */
    record Maker(int rows, int cols) {
        boolean holds(int row, int col) {
            return row >= 0 && row < rows && col >= 0 && col < cols;
        }

        Patch cell(int row, int col) {
            return new Patch("(" + row + "," + col + ")", new int[] {row * cols + col});
        }

        Patch range(int row, int from, int to) {
            String label = "row " + row + ", " + (from == to ? "column " + from : "columns " + from + "–" + to);
            return new Patch(
                    label,
                    IntStream.rangeClosed(row * cols + from, row * cols + to).toArray());
        }

        /** Some cells of an 8×8 window, by their bits, less those that are off the field. */
        Patch window(int top, int left, long bits) {
            String label = "rows " + Math.max(top, 0) + "–" + Math.min(top + 7, rows - 1) + ", columns "
                    + Math.max(left, 0) + "–" + Math.min(left + 7, cols - 1);
            return new Patch(
                    label,
                    Arrays.stream(setBits(bits, 0, 64))
                            .filter(bit -> holds(top + bit / 8, left + bit % 8))
                            .map(bit -> (top + bit / 8) * cols + left + bit % 8)
                            .toArray());
        }

        Patch tile(int top, int left) {
            return bits(top / 64, left / 64, -1L, -1L);
        }

        Patch word(int band, int col, long lanes) {
            return new Patch(
                    "column " + col, bits(band, col / 64, 1L << col, lanes).cells());
        }

        /** In a tile, the rows {@code lanes} of the columns {@code lines}. */
        Patch bits(int band, int block, long lines, long lanes) {
            int[] inRows = setBits(lanes, 64 * band, rows);
            int[] inCols = setBits(lines, 64 * block, cols);
            int[] cells = new int[inRows.length * inCols.length];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = inRows[i / inCols.length] * cols + inCols[i % inCols.length];
            }
            return new Patch("tile " + band + "," + block, cells);
        }

        private static int[] setBits(long mask, int first, int end) {
            return IntStream.range(first, Math.min(first + 64, end))
                    .filter(index -> (mask >>> index & 1) != 0)
                    .toArray();
        }
    }
}

package org.sweepbench.peers;

/** A field as an image of one byte a cell. */
final class Pixels {
    static final byte WALL = 0;
    static final byte HIDDEN = 1;
    static final byte REVEALED = 2;

    private Pixels() {}

    static byte[] of(int[][] field) {
        int cols = field[0].length;
        byte[] pixels = new byte[Math.multiplyExact(field.length, cols)];
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                pixels[row * cols + col] = field[row][col] == 0 ? HIDDEN : WALL;
            }
        }
        return pixels;
    }
}

package org.sweepbench.board;

/**
 * Layouts whose opening is a narrow corridor. A wall of mines and the numbers on both its sides take three cells, so
 * walls four apart leave a corridor one cell wide.
 */
final class Corridors {
    private Corridors() {}

    /** A wall every fourth row, with a gap of two cells at alternate ends. */
    static boolean snake(int row, int col, int cols) {
        return row % 4 == 3 && (row % 8 == 3 ? col < cols - 2 : col >= 2);
    }

    /** One corridor along the top, and a dead end hanging from it every fourth column. */
    static boolean comb(int row, int col) {
        return col % 4 == 2 && row >= 2;
    }

    /** Rings four apart, each with a gap on its left side and a bar above the gap that turns the corridor inwards. */
    static boolean spiral(int row, int col, int rows, int cols) {
        int ring = Math.min(Math.min(row, rows - 1 - row), Math.min(col, cols - 1 - col));
        if (col != ring || row >= rows - 1 - ring - 1) {
            return ring % 4 == 2;
        }
        int belowCorner = row - col;
        return switch (ring % 4) {
            case 2 -> belowCorner == 0 || belowCorner >= 4;
            case 3 -> belowCorner == 3;
            case 0 -> belowCorner == 2;
            default -> belowCorner == 1;
        };
    }

    /**
     * Mines everywhere but along one diagonal corridor, which runs the length of the board and bounces off its sides. A cell
     * is clear if the corridor passes through its 3×3 block.
     */
    static boolean zigzag(int row, int col, int rows, int cols) {
        if (cols > rows) {
            return zigzag(col, row, cols, rows);
        }
        long period = Math.max(2L * (cols - 1), 1);
        for (int near = Math.max(row - 1, 0); near <= Math.min(row + 1, rows - 1); near++) {
            long corridor = Math.min(near % period, period - near % period);
            if (Math.abs(col - corridor) <= 1) {
                return false;
            }
        }
        return true;
    }

    /** Mines everywhere but along an H, which has a half-sized H on each of its four tips, and so on while there is room. */
    static boolean tree(int row, int col, int rows, int cols) {
        int down = row - rows / 2; // from the middle of the current H
        int across = col - cols / 2;
        int halfHeight = rows / 4;
        int halfWidth = cols / 4;
        do {
            boolean onTheBar = Math.abs(down) <= 1 && Math.abs(across) <= halfWidth + 1;
            boolean onAPost = Math.abs(Math.abs(across) - halfWidth) <= 1 && Math.abs(down) <= halfHeight + 1;
            if (onTheBar || onAPost) {
                return false;
            }
            down = Math.abs(down) - halfHeight; // the four tips are mirror images
            across = Math.abs(across) - halfWidth;
            halfHeight /= 2;
            halfWidth /= 2;
        } while (Math.min(halfHeight, halfWidth) >= 4);
        return true;
    }

    /** Diagonal walls six apart, which leave corridors linked only at corners, with gaps at alternate ends. */
    static boolean diagonal(int row, int col, int rows, int cols) {
        long diagonal = (long) row + col;
        boolean gap = diagonal % 12 == 5 ? row < 2 || col >= cols - 2 : col < 2 || row >= rows - 2;
        return diagonal % 6 == 5 && !gap;
    }
}

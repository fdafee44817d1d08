package org.sweepbench.testkit;

import java.util.Arrays;

/**
 * The rule, written for being obviously right. It shares no code with the engine, and no idea either: it has no queue,
 * stack or sets, and only repeats the definition until nothing changes.
 */
public final class Oracle {
    private Oracle() {}

    /** The opening at a cell: the smallest set that holds the clicked zero, and every zero that touches a member. */
    public static boolean[][] opening(int[][] field, int row, int col) {
        int rows = field.length;
        int cols = field[0].length;
        boolean[][] in = new boolean[rows][cols];
        in[row][col] = field[row][col] == 0;
        // Only so that it ends sooner, passes go both ways, and skip a row if nothing near it has
        // grown.
        boolean[] unsettled = new boolean[rows + 2]; // row r is at r + 1
        Arrays.fill(unsettled, row, row + 3, true);
        for (boolean grew = true, backwards = false; grew; backwards = !backwards) {
            grew = false;
            for (int i = 0; i < rows; i++) {
                int r = backwards ? rows - 1 - i : i;
                if (unsettled[r + 1]) {
                    unsettled[r + 1] = false;
                    boolean grewRightwards = growRow(field, in, r, false);
                    if (growRow(field, in, r, true) || grewRightwards) {
                        Arrays.fill(unsettled, r, r + 3, true);
                        grew = true;
                    }
                }
            }
        }
        return in;
    }

    /** Adds each zero of a row that touches a member, and returns whether there was one. */
    private static boolean growRow(int[][] field, boolean[][] in, int row, boolean backwards) {
        boolean grew = false;
        for (int i = 0, cols = field[row].length; i < cols; i++) {
            int col = backwards ? cols - 1 - i : i;
            if (field[row][col] == 0 && !in[row][col] && touches(in, row, col)) {
                in[row][col] = true;
                grew = true;
            }
        }
        return grew;
    }

    /** A copy of the field as the click should leave it. */
    public static int[][] afterClick(int[][] field, int row, int col) {
        boolean[][] in = opening(field, row, col);
        return Grids.of(field.length, field[0].length, (r, c) -> in[r][c] ? -2 : field[r][c]);
    }

    /** Whether a cell or one of its eight neighbours is marked. */
    public static boolean touches(boolean[][] marked, int row, int col) {
        boolean[] above = marked[Math.max(row - 1, 0)];
        boolean[] level = marked[row];
        boolean[] below = marked[Math.min(row + 1, marked.length - 1)];
        int left = Math.max(col - 1, 0);
        int right = Math.min(col + 1, level.length - 1);
        return above[left]
                || above[col]
                || above[right]
                || level[left]
                || level[col]
                || level[right]
                || below[left]
                || below[col]
                || below[right];
    }

    /** The field with these mines, each number counted by looking at its neighbours. */
    public static int[][] numbered(int[][] mines) {
        return Grids.of(mines.length, mines[0].length, (row, col) -> {
            int count = 0;
            for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, mines.length - 1); r++) {
                for (int c = Math.max(col - 1, 0); c <= Math.min(col + 1, mines[r].length - 1); c++) {
                    count += mines[r][c] == -1 ? 1 : 0;
                }
            }
            return mines[row][col] == -1 ? -1 : count;
        });
    }
}

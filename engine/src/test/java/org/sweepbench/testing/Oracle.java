package org.sweepbench.testing;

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
        // Passes go forwards and backwards in turn, only so that fewer are needed.
        for (boolean grew = true, backwards = false; grew; backwards = !backwards) {
            grew = false;
            for (int i = 0; i < rows; i++) {
                for (int j = 0; j < cols; j++) {
                    int r = backwards ? rows - 1 - i : i;
                    int c = backwards ? cols - 1 - j : j;
                    if (field[r][c] == 0 && !in[r][c] && touches(in, r, c)) {
                        in[r][c] = true;
                        grew = true;
                    }
                }
            }
        }
        return in;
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

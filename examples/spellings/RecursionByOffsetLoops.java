/** Recursion with two loops over the offsets from -1 to 1, as the engine once had it. */
class RecursionByOffsetLoops {
    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] == 0) {
            fill(field, givenI, givenJ);
        }
    }

    private static void fill(int[][] field, int row, int col) {
        field[row][col] = -2;
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                if (isZero(field, row + dr, col + dc)) {
                    fill(field, row + dr, col + dc);
                }
            }
        }
    }

    private static boolean isZero(int[][] field, int row, int col) {
        return row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0;
    }
}

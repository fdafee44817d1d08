/** Recursion with one loop over a table of the eight directions. */
class RecursionByTable {
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};
    private static final int[] RIGHT = {-1, 0, 1, -1, 1, -1, 0, 1};

    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] == 0) {
            fill(field, givenI, givenJ);
        }
    }

    private static void fill(int[][] field, int row, int col) {
        field[row][col] = -2;
        for (int way = 0; way < 8; way++) {
            if (isZero(field, row + DOWN[way], col + RIGHT[way])) {
                fill(field, row + DOWN[way], col + RIGHT[way]);
            }
        }
    }

    private static boolean isZero(int[][] field, int row, int col) {
        return row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0;
    }
}

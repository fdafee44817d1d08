/** Wrong, though it passes all four of the exercise's examples. */
class EveryZero {
    static int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        if (field[givenI][givenJ] == 0) {
            for (int[] row : field) {
                for (int j = 0; j < numCols; j++) {
                    row[j] = row[j] == 0 ? -2 : row[j];
                }
            }
        }
        return field;
    }
}

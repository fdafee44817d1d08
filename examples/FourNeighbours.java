/** Wrong: it spreads as a paint bucket does, and so misses openings that touch at a corner. */
class FourNeighbours {
    static int[][] click(int[][] field, int numRows, int numCols, int i, int j) {
        if (i < 0 || j < 0 || i == numRows || j == numCols || field[i][j] != 0) {
            return field;
        }
        field[i][j] = -2;
        click(field, numRows, numCols, i - 1, j);
        click(field, numRows, numCols, i + 1, j);
        click(field, numRows, numCols, i, j - 1);
        return click(field, numRows, numCols, i, j + 1);
    }
}

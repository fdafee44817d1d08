/** Right, but it overflows the stack on a large board, and so does not finish the last stage. */
class Recursive {
    static int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        if (givenI >= 0 && givenI < numRows && givenJ >= 0 && givenJ < numCols && field[givenI][givenJ] == 0) {
            field[givenI][givenJ] = -2;
            for (int step = 0; step < 9; step++) {
                click(field, numRows, numCols, givenI + step / 3 - 1, givenJ + step % 3 - 1);
            }
        }
        return field;
    }
}

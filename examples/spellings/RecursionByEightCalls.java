/** Recursion that calls itself on all eight neighbours, and lets each call test its own cell. */
class RecursionByEightCalls {
    static void click(int[][] field, int row, int col) {
        if (row < 0 || row >= field.length || col < 0 || col >= field[row].length || field[row][col] != 0) {
            return;
        }
        field[row][col] = -2;
        click(field, row - 1, col - 1);
        click(field, row - 1, col);
        click(field, row - 1, col + 1);
        click(field, row, col - 1);
        click(field, row, col + 1);
        click(field, row + 1, col - 1);
        click(field, row + 1, col);
        click(field, row + 1, col + 1);
    }
}

import java.util.ArrayDeque;

/** Takes the newest waiting cell, and keeps each cell as an object. */
class StackOfObjects {
    static int[][] click(int[][] field, int givenI, int givenJ) {
        ArrayDeque<int[]> waiting = new ArrayDeque<>();
        visit(field, givenI, givenJ, waiting);
        while (!waiting.isEmpty()) {
            int[] cell = waiting.removeLast();
            int row = cell[0];
            int col = cell[1];
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    visit(field, row + dr, col + dc, waiting);
                }
            }
        }
        return field;
    }

    private static void visit(int[][] field, int row, int col, ArrayDeque<int[]> waiting) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            waiting.addLast(new int[] {row, col});
        }
    }
}

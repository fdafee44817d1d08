import java.util.ArrayDeque;
import java.util.Deque;

/** The start: breadth-first search, with a new {@code int[]} in the queue for each cell. */
class Rung1Boxed {
    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        Deque<int[]> queue = new ArrayDeque<>();
        visit(field, givenI, givenJ, queue);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int col = cell[1];
            visit(field, row - 1, col - 1, queue);
            visit(field, row - 1, col, queue);
            visit(field, row - 1, col + 1, queue);
            visit(field, row, col - 1, queue);
            visit(field, row, col + 1, queue);
            visit(field, row + 1, col - 1, queue);
            visit(field, row + 1, col, queue);
            visit(field, row + 1, col + 1, queue);
        }
        return field;
    }

    private void visit(int[][] field, int row, int col, Deque<int[]> queue) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            queue.add(new int[] {row, col});
        }
    }
}

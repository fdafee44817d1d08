import java.util.ArrayDeque;
import java.util.Deque;

/** BFS with a call for each of the eight neighbours, and no loop over them. */
class BfsByEightCalls {
    static void click(int[][] field, int givenI, int givenJ) {
        Deque<int[]> queue = new ArrayDeque<>();
        visit(field, givenI, givenJ, queue);
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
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
    }

    private static void visit(int[][] field, int row, int col, Deque<int[]> queue) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            queue.addLast(new int[] {row, col});
        }
    }
}

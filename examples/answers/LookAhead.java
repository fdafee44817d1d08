import java.util.ArrayDeque;
import java.util.Deque;

/** {@code BfsByEightCalls} with one change: a cell skips the neighbours that the cell which queued it has read already. */
class LookAhead {
    static void click(int[][] field, int givenI, int givenJ) {
        Deque<int[]> queue = new ArrayDeque<>();
        visit(field, givenI, givenJ, 0, 0, queue);
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            int row = cell[0];
            int col = cell[1];
            // A side is new if the step to this cell went that way. For the click, every side is.
            boolean isTheClick = cell[2] == 0 && cell[3] == 0;
            boolean up = isTheClick || cell[2] < 0;
            boolean down = isTheClick || cell[2] > 0;
            boolean left = isTheClick || cell[3] < 0;
            boolean right = isTheClick || cell[3] > 0;
            if (up || left) {
                visit(field, row, col, -1, -1, queue);
            }
            if (up) {
                visit(field, row, col, -1, 0, queue);
            }
            if (up || right) {
                visit(field, row, col, -1, 1, queue);
            }
            if (left) {
                visit(field, row, col, 0, -1, queue);
            }
            if (right) {
                visit(field, row, col, 0, 1, queue);
            }
            if (down || left) {
                visit(field, row, col, 1, -1, queue);
            }
            if (down) {
                visit(field, row, col, 1, 0, queue);
            }
            if (down || right) {
                visit(field, row, col, 1, 1, queue);
            }
        }
    }

    private static void visit(int[][] field, int fromRow, int fromCol, int down, int right, Deque<int[]> queue) {
        int row = fromRow + down;
        int col = fromCol + right;
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            queue.addLast(new int[] {row, col, down, right});
        }
    }
}

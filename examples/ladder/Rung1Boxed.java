import java.util.ArrayDeque;
import java.util.Deque;

/** The start: breadth-first search, with a new {@code int[]} in the queue for each cell. */
class Rung1Boxed {
    private int[][] field;
    private final Deque<int[]> queue = new ArrayDeque<>();

    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        this.field = field;
        visit(givenI, givenJ);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    visit(cell[0] + dr, cell[1] + dc);
                }
            }
        }
        return field;
    }

    private void visit(int row, int col) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            queue.add(new int[] {row, col});
        }
    }
}

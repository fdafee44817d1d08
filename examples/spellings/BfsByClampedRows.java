import java.util.ArrayDeque;
import java.util.Deque;

/** BFS that first cuts the block of neighbours down to the board, and so needs no bounds test inside the loops. */
class BfsByClampedRows {
    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] != 0) {
            return;
        }
        Deque<int[]> queue = new ArrayDeque<>();
        field[givenI][givenJ] = -2;
        queue.addLast(new int[] {givenI, givenJ});
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            int first = Math.max(cell[1] - 1, 0);
            int last = Math.min(cell[1] + 1, field[0].length - 1);
            for (int row = Math.max(cell[0] - 1, 0); row <= Math.min(cell[0] + 1, field.length - 1); row++) {
                int[] cells = field[row];
                for (int col = first; col <= last; col++) {
                    if (cells[col] == 0) {
                        cells[col] = -2;
                        queue.addLast(new int[] {row, col});
                    }
                }
            }
        }
    }
}

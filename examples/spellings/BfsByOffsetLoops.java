import java.util.ArrayDeque;
import java.util.Deque;

/** BFS with two loops over the offsets from -1 to 1, as the engine once had it. */
class BfsByOffsetLoops {
    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] != 0) {
            return;
        }
        Deque<int[]> queue = new ArrayDeque<>();
        field[givenI][givenJ] = -2;
        queue.addLast(new int[] {givenI, givenJ});
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    if (isZero(field, cell[0] + dr, cell[1] + dc)) {
                        field[cell[0] + dr][cell[1] + dc] = -2;
                        queue.addLast(new int[] {cell[0] + dr, cell[1] + dc});
                    }
                }
            }
        }
    }

    private static boolean isZero(int[][] field, int row, int col) {
        return row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0;
    }
}

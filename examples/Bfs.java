import java.util.ArrayDeque;
import java.util.Deque;

/** Right: breadth-first search, with each cell marked as it joins the queue. */
class Bfs {
    static int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        Deque<int[]> queue = new ArrayDeque<>();
        if (field[givenI][givenJ] == 0) {
            field[givenI][givenJ] = -2;
            queue.add(new int[] {givenI, givenJ});
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int i = Math.max(cell[0] - 1, 0); i <= Math.min(cell[0] + 1, numRows - 1); i++) {
                for (int j = Math.max(cell[1] - 1, 0); j <= Math.min(cell[1] + 1, numCols - 1); j++) {
                    if (field[i][j] == 0) {
                        field[i][j] = -2;
                        queue.add(new int[] {i, j});
                    }
                }
            }
        }
        return field;
    }
}

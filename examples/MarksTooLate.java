import java.util.ArrayDeque;
import java.util.Queue;

/** Wrong: a cell is marked only when it leaves the queue, so each of its neighbours can add it again first. */
class MarksTooLate {
    static int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        Queue<int[]> queue = new ArrayDeque<>();
        if (field[givenI][givenJ] == 0) {
            queue.add(new int[] {givenI, givenJ});
        }
        for (int[] cell = queue.poll(); cell != null; cell = queue.poll()) {
            field[cell[0]][cell[1]] = -2;
            for (int step = 0; step < 9; step++) {
                int i = cell[0] + step / 3 - 1;
                int j = cell[1] + step % 3 - 1;
                if (i >= 0 && i < numRows && j >= 0 && j < numCols && field[i][j] == 0) {
                    queue.add(new int[] {i, j});
                }
            }
        }
        return field;
    }
}

import java.util.ArrayDeque;
import java.util.Deque;

/** BFS as the exercise's teacher has it: two loops, from one row and column before to one after. */
class BfsByTheExercise {
    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] != 0) {
            return;
        }
        Deque<int[]> queue = new ArrayDeque<>();
        field[givenI][givenJ] = -2;
        queue.addLast(new int[] {givenI, givenJ});
        while (!queue.isEmpty()) {
            int[] cell = queue.removeFirst();
            int row = cell[0];
            int col = cell[1];
            for (int i = row - 1; i <= row + 1; i++) {
                for (int j = col - 1; j <= col + 1; j++) {
                    if (i >= 0 && i < field.length && j >= 0 && j < field[0].length && field[i][j] == 0) {
                        field[i][j] = -2;
                        queue.addLast(new int[] {i, j});
                    }
                }
            }
        }
    }
}

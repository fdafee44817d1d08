package game;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sweepbench.strategy.RevealStrategy;

/** A strategy of one's own. */
public final class MyFill implements RevealStrategy {
    @Override
    public long reveal(int[][] field, int row, int col) {
        RevealStrategy.super.prepare(field); // refuses a bad field
        if (field[row][col] != 0) {
            return 0;
        }
        Deque<int[]> waiting = new ArrayDeque<>();
        field[row][col] = -2;
        waiting.add(new int[] {row, col});
        long revealed = 0;
        for (; !waiting.isEmpty(); revealed++) {
            int[] cell = waiting.remove();
            for (int r = Math.max(cell[0] - 1, 0); r <= Math.min(cell[0] + 1, field.length - 1); r++) {
                for (int c = Math.max(cell[1] - 1, 0); c <= Math.min(cell[1] + 1, field[r].length - 1); c++) {
                    if (field[r][c] == 0) {
                        field[r][c] = -2;
                        waiting.add(new int[] {r, c});
                    }
                }
            }
        }
        return revealed;
    }
}

import java.util.Arrays;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contender;

/** Right, on a layout of its own: one flat {@code byte[]} with a border of walls, so that no step needs a bounds test. */
class FlatBytes implements Contender {
    private static final byte WALL = 0;
    private static final byte HIDDEN = 1;
    private static final byte REVEALED = 2;

    @Override
    public Arena load(int[][] field) {
        int width = field[0].length + 2;
        byte[] original = new byte[(field.length + 2) * width];
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                original[(row + 1) * width + col + 1] = field[row][col] == 0 ? HIDDEN : WALL;
            }
        }
        byte[] cells = original.clone();
        int[] steps = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
        return new Arena() {
            @Override
            public void restore() {
                System.arraycopy(original, 0, cells, 0, cells.length);
            }

            @Override
            public long reveal(int row, int col) {
                return fill(cells, steps, (row + 1) * width + col + 1);
            }

            @Override
            public boolean isRevealed(int row, int col) {
                return cells[(row + 1) * width + col + 1] == REVEALED;
            }
        };
    }

    private static long fill(byte[] cells, int[] steps, int clicked) {
        if (cells[clicked] != HIDDEN) {
            return 0;
        }
        cells[clicked] = REVEALED;
        int[] stack = {clicked};
        long revealed = 0;
        for (int size = 1; size > 0; revealed++) {
            int cell = stack[--size];
            if (size + steps.length > stack.length) {
                stack = Arrays.copyOf(stack, 2 * stack.length + steps.length);
            }
            for (int step : steps) {
                if (cells[cell + step] == HIDDEN) {
                    cells[cell + step] = REVEALED;
                    stack[size++] = cell + step;
                }
            }
        }
        return revealed;
    }
}

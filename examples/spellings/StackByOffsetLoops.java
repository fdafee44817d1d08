import java.util.Arrays;

/** A stack that may grow at every push, and two loops over the offsets from -1 to 1, as the engine once had it. */
class StackByOffsetLoops {
    private int[] stack;
    private int size;

    void click(int[][] field, int givenI, int givenJ) {
        stack = new int[32];
        visit(field, givenI, givenJ);
        while (size > 0) {
            int col = stack[--size];
            int row = stack[--size];
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    visit(field, row + dr, col + dc);
                }
            }
        }
        stack = null;
    }

    private void visit(int[][] field, int row, int col) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            push(row);
            push(col);
        }
    }

    private void push(int item) {
        if (size == stack.length) {
            stack = Arrays.copyOf(stack, 2 * size);
        }
        stack[size++] = item;
    }
}

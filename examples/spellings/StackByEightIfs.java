import java.util.Arrays;

/** A stack in a local array, and an {@code if} for each of the eight neighbours. */
class StackByEightIfs {
    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] != 0) {
            return;
        }
        field[givenI][givenJ] = -2;
        int[] stack = {givenI, givenJ};
        for (int size = 2; size > 0; ) {
            int col = stack[--size];
            int row = stack[--size];
            if (size + 16 > stack.length) {
                stack = Arrays.copyOf(stack, 2 * stack.length + 16);
            }
            boolean left = col > 0;
            boolean right = col < field[row].length - 1;
            boolean up = row > 0;
            boolean down = row < field.length - 1;
            if (up && left && field[row - 1][col - 1] == 0) {
                size = push(field, row - 1, col - 1, stack, size);
            }
            if (up && field[row - 1][col] == 0) {
                size = push(field, row - 1, col, stack, size);
            }
            if (up && right && field[row - 1][col + 1] == 0) {
                size = push(field, row - 1, col + 1, stack, size);
            }
            if (left && field[row][col - 1] == 0) {
                size = push(field, row, col - 1, stack, size);
            }
            if (right && field[row][col + 1] == 0) {
                size = push(field, row, col + 1, stack, size);
            }
            if (down && left && field[row + 1][col - 1] == 0) {
                size = push(field, row + 1, col - 1, stack, size);
            }
            if (down && field[row + 1][col] == 0) {
                size = push(field, row + 1, col, stack, size);
            }
            if (down && right && field[row + 1][col + 1] == 0) {
                size = push(field, row + 1, col + 1, stack, size);
            }
        }
    }

    private static int push(int[][] field, int row, int col, int[] stack, int size) {
        field[row][col] = -2;
        stack[size] = row;
        stack[size + 1] = col;
        return size + 2;
    }
}

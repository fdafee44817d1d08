import java.util.Arrays;

/** A stack in a local array, and one loop over a table of the eight directions. */
class StackByTable {
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};
    private static final int[] RIGHT = {-1, 0, 1, -1, 1, -1, 0, 1};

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
            for (int way = 0; way < 8; way++) {
                int i = row + DOWN[way];
                int j = col + RIGHT[way];
                if (i >= 0 && i < field.length && j >= 0 && j < field[i].length && field[i][j] == 0) {
                    field[i][j] = -2;
                    stack[size++] = i;
                    stack[size++] = j;
                }
            }
        }
    }
}

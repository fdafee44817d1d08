import java.util.Arrays;

/**
 * One idea more: reveal a whole span of zeros in a row at once, and let spans wait in place of cells. Each cell is then
 * read about three times, not eight, and in the order in which it lies in memory.
 */
class Rung4Spans {
    private int[][] field;
    private int[] stack = new int[3]; // for each span: its row, and the columns just outside its two ends
    private int top;

    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        this.field = field;
        search(givenI, givenJ, givenJ);
        while (top > 0) {
            int to = Math.min(stack[--top], numCols - 1);
            int from = Math.max(stack[--top], 0);
            int row = stack[--top];
            search(Math.max(row - 1, 0), from, to);
            search(Math.min(row + 1, numRows - 1), from, to);
        }
        return field;
    }

    /** Reveals each span that has a cell in these columns of the row. */
    private void search(int row, int from, int to) {
        int[] cells = field[row];
        for (int col = from; col <= to; col++) {
            if (cells[col] == 0) {
                int left = col - 1;
                while (left >= 0 && cells[left] == 0) {
                    cells[left--] = -2;
                }
                while (col < cells.length && cells[col] == 0) {
                    cells[col++] = -2;
                }
                push(row, left, col);
            }
        }
    }

    private void push(int row, int left, int right) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top++] = row;
        stack[top++] = left;
        stack[top++] = right;
    }
}

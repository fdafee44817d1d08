/** One idea more: the queue is a plain {@code int[]}, so no object is made for a cell. */
class Rung2IntQueue {
    private int[][] field;
    private int[] queue = new int[64]; // row, column, row, column, ... from head up to tail
    private int head;
    private int tail;

    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        this.field = field;
        visit(givenI, givenJ);
        while (head < tail) {
            int row = queue[head++];
            int col = queue[head++];
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    visit(row + dr, col + dc);
                }
            }
        }
        return field;
    }

    private void visit(int row, int col) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            add(row, col);
        }
    }

    private void add(int row, int col) {
        if (tail == queue.length) { // slide what waits to the front, of a larger array if that is over half full
            int[] target = head < tail / 2 ? new int[2 * tail] : queue;
            System.arraycopy(queue, head, target, 0, tail - head);
            queue = target;
            tail -= head;
            head = 0;
        }
        queue[tail++] = row;
        queue[tail++] = col;
    }
}

/** One idea more: the queue is a plain {@code int[]}, so adding a cell is two stores, with no object and no call. */
class Rung2IntQueue {
    private int[] queue = new int[64]; // row, column, row, column, ... from head up to tail
    private int head;
    private int tail;

    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        head = 0;
        tail = 0;
        visit(field, givenI, givenJ);
        while (head < tail) {
            int row = queue[head++];
            int col = queue[head++];
            makeRoomForNeighbours();
            visit(field, row - 1, col - 1);
            visit(field, row - 1, col);
            visit(field, row - 1, col + 1);
            visit(field, row, col - 1);
            visit(field, row, col + 1);
            visit(field, row + 1, col - 1);
            visit(field, row + 1, col);
            visit(field, row + 1, col + 1);
        }
        return field;
    }

    private void visit(int[][] field, int row, int col) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            queue[tail++] = row;
            queue[tail++] = col;
        }
    }

    /** Slides what waits to the front, of a larger array if that is over half full. */
    private void makeRoomForNeighbours() {
        if (queue.length - tail < 16) {
            int[] target = head < tail / 2 ? new int[2 * queue.length] : queue;
            System.arraycopy(queue, head, target, 0, tail - head);
            queue = target;
            tail -= head;
            head = 0;
        }
    }
}

/**
 * One idea more: no neighbour is tested against the bounds. The 3×3 block is pulled inside the field once for each cell.
 * At an edge some cells are then visited twice, which does no harm.
 */
class Rung3NoBounds {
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
            int up = Math.max(row - 1, 0);
            int down = Math.min(row + 1, numRows - 1);
            int left = Math.max(col - 1, 0);
            int right = Math.min(col + 1, numCols - 1);
            visit(field, up, left);
            visit(field, up, col);
            visit(field, up, right);
            visit(field, row, left);
            visit(field, row, right);
            visit(field, down, left);
            visit(field, down, col);
            visit(field, down, right);
        }
        return field;
    }

    private void visit(int[][] field, int row, int col) {
        if (field[row][col] == 0) {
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

/**
 * One idea more: no neighbour is tested against the bounds. The 3×3 block is pulled inside the field once for each cell.
 * At an edge some cells are then visited twice, which does no harm.
 */
class Rung3NoBounds {
    private int[][] field;
    private int[] queue = new int[64]; // row, column, row, column, ... from head up to tail
    private int head;
    private int tail;

    int[][] click(int[][] field, int numRows, int numCols, int givenI, int givenJ) {
        this.field = field;
        visit(field[givenI], givenI, givenJ);
        while (head < tail) {
            int row = queue[head++];
            int col = queue[head++];
            int left = Math.max(col - 1, 0);
            int right = Math.min(col + 1, numCols - 1);
            visitThree(Math.max(row - 1, 0), left, col, right);
            visitThree(row, left, col, right);
            visitThree(Math.min(row + 1, numRows - 1), left, col, right);
        }
        return field;
    }

    private void visitThree(int row, int left, int col, int right) {
        int[] cells = field[row];
        visit(cells, row, left);
        visit(cells, row, col);
        visit(cells, row, right);
    }

    private void visit(int[] cells, int row, int col) {
        if (cells[col] == 0) {
            cells[col] = -2;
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

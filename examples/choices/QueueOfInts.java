/** Takes the oldest waiting cell, and keeps each cell as two {@code int}s. */
class QueueOfInts {
    static int[][] click(int[][] field, int givenI, int givenJ) {
        IntDeque waiting = new IntDeque();
        visit(field, givenI, givenJ, waiting);
        while (!waiting.isEmpty()) {
            int at = waiting.removeFirst();
            int row = waiting.items[at];
            int col = waiting.items[at + 1];
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    visit(field, row + dr, col + dc, waiting);
                }
            }
        }
        return field;
    }

    private static void visit(int[][] field, int row, int col, IntDeque waiting) {
        if (row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0) {
            field[row][col] = -2;
            waiting.addLast(row, col);
        }
    }

    /** A ring that doubles when it is full, as {@code ArrayDeque} is. Removing a cell gives its place in {@code items}. */
    private static final class IntDeque {
        int[] items = new int[32];
        private int head;
        private int tail;

        boolean isEmpty() {
            return head == tail;
        }

        int removeFirst() {
            int at = head;
            head = (head + 2) & (items.length - 1);
            return at;
        }

        int removeLast() {
            tail = (tail - 2) & (items.length - 1);
            return tail;
        }

        void addLast(int row, int col) {
            items[tail] = row;
            items[tail + 1] = col;
            tail = (tail + 2) & (items.length - 1);
            if (tail == head) {
                int[] larger = new int[2 * items.length];
                System.arraycopy(items, head, larger, 0, items.length - head);
                System.arraycopy(items, 0, larger, items.length - head, head);
                head = 0;
                tail = items.length;
                items = larger;
            }
        }
    }
}

/** Union-find in one array. A zero takes an earlier neighbour's parent, and needs at most one union. */
class UnionFindByOneUnion {
    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] != 0) {
            return;
        }
        int cols = field[0].length;
        int[] parent = new int[field.length * cols];
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col] == 0) {
                    int cell = row * cols + col;
                    if (isZero(field, row - 1, col)) {
                        parent[cell] = parent[cell - cols]; // that one touches the other three
                        continue;
                    }
                    parent[cell] = isZero(field, row, col - 1)
                            ? parent[cell - 1]
                            : isZero(field, row - 1, col - 1) ? parent[cell - cols - 1] : cell;
                    if (isZero(field, row - 1, col + 1)) {
                        union(parent, cell - cols + 1, cell);
                    }
                }
            }
        }
        int clicked = find(parent, givenI * cols + givenJ);
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col] == 0 && find(parent, row * cols + col) == clicked) {
                    field[row][col] = -2;
                }
            }
        }
    }

    private static void union(int[] parent, int a, int b) {
        int rootA = find(parent, a);
        int rootB = find(parent, b);
        parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    }

    private static int find(int[] parent, int cell) {
        int root = cell;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }

    private static boolean isZero(int[][] field, int row, int col) {
        return row >= 0 && row < field.length && col >= 0 && col < field[row].length && field[row][col] == 0;
    }
}

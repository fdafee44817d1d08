/** Union-find with union by size, in which each set is also a ring that a click walks, as the engine once had it. */
class UnionFindByRings {
    static void click(int[][] field, int givenI, int givenJ) {
        if (field[givenI][givenJ] != 0) {
            return;
        }
        int cols = field[0].length;
        int[] parent = new int[field.length * cols];
        int[] size = new int[parent.length];
        int[] next = new int[parent.length];
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col] == 0) {
                    int cell = row * cols + col;
                    parent[cell] = cell;
                    size[cell] = 1;
                    next[cell] = cell;
                    if (isZero(field, row, col - 1)) {
                        union(parent, size, next, cell - 1, cell);
                    }
                    for (int dc = -1; dc <= 1; dc++) {
                        if (isZero(field, row - 1, col + dc)) {
                            union(parent, size, next, cell - cols + dc, cell);
                        }
                    }
                }
            }
        }
        for (int cell = givenI * cols + givenJ; field[cell / cols][cell % cols] == 0; cell = next[cell]) {
            field[cell / cols][cell % cols] = -2;
        }
    }

    private static void union(int[] parent, int[] size, int[] next, int a, int b) {
        int rootA = find(parent, a);
        int rootB = find(parent, b);
        if (rootA != rootB) {
            int larger = size[rootA] >= size[rootB] ? rootA : rootB;
            int smaller = rootA + rootB - larger;
            parent[smaller] = larger;
            size[larger] += size[smaller];
            int afterA = next[a]; // swapping one link of each ring makes one ring of the two
            next[a] = next[b];
            next[b] = afterA;
        }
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

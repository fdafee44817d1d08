package org.sweepbench.internal.labels;

/** Disjoint sets in which the lowest member is the root, so that one forward pass turns parents into labels. */
final class RunForest {
    private final int[] parent; // parent[run] <= run

    RunForest(int runs) {
        parent = new int[runs];
        for (int run = 0; run < runs; run++) {
            parent[run] = run;
        }
    }

    /** Stores without asking whether the sets differ: the answer is too random for the branch predictor. */
    void union(int a, int b) {
        int rootA = find(a);
        int rootB = find(b);
        int root = Math.min(rootA, rootB);
        parent[rootA] = root;
        parent[rootB] = root;
        parent[b] = root;
    }

    /** Numbers the sets from 0 in the order of their roots, and returns how many there are. No union may follow. */
    int flatten() {
        int sets = 0;
        for (int run = 0; run < parent.length; run++) {
            parent[run] = parent[run] == run ? sets++ : parent[parent[run]];
        }
        return sets;
    }

    /** After {@link #flatten}, each run's set. */
    int[] labels() {
        return parent;
    }

    /** Nearly every root is within two steps, so take those blindly, and halve the path only beyond them. */
    private int find(int run) {
        int at = parent[parent[run]];
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}

package org.sweepbench.internal.textbook;

import org.sweepbench.internal.fill.DetailObserver;

/**
 * Disjoint sets with union by size and path halving (Tarjan and van Leeuwen): O(α(n)) amortised for an operation. Each
 * set is also a ring, so that its members can be listed without looking at any other.
 */
public final class DisjointSets {
    private final int[] parent; // parent[i] is a step towards the root of i's set; a root is its own parent
    private final int[] size; // size[root] is the number of members in its set
    private final int[] next; // next[i] is the member after i in the ring of its set
    private final DetailObserver observer;

    public DisjointSets(int count, DetailObserver observer) {
        this.observer = observer;
        parent = new int[count];
        size = new int[count];
        next = new int[count];
        for (int i = 0; i < count; i++) {
            parent[i] = i;
            size[i] = 1;
            next[i] = i;
        }
    }

    public void union(int a, int b) {
        int rootA = find(a);
        int rootB = find(b);
        if (rootA == rootB) {
            return;
        }
        int larger = size[rootA] >= size[rootB] ? rootA : rootB;
        int smaller = larger == rootA ? rootB : rootA;
        parent[smaller] = larger;
        observer.setsMerged(larger, smaller);
        size[larger] += size[smaller];
        // Swapping one link of each ring splices the two into one.
        int afterA = next[a];
        next[a] = next[b];
        next[b] = afterA;
    }

    public boolean connected(int a, int b) {
        return find(a) == find(b);
    }

    int nextMember(int member) {
        return next[member];
    }

    private int find(int member) {
        int i = member;
        while (parent[i] != i) {
            parent[i] = parent[parent[i]];
            i = parent[i];
        }
        return i;
    }
}

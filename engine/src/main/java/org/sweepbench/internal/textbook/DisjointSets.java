package org.sweepbench.internal.textbook;

import java.util.Arrays;
import org.sweepbench.internal.fill.DetailObserver;

/**
 * Disjoint sets of the numbers from 0 up, with union by size and path halving (Tarjan and van Leeuwen): O(α(n)) amortised
 * for an operation.
 */
public final class DisjointSets {
    private int[] parent = new int[16]; // parent[i] is a step towards the root of i's set; a root is its own parent
    private int[] size = new int[16]; // size[root] is the number of members in its set
    private int count;
    private final DetailObserver observer;

    public DisjointSets(DetailObserver observer) {
        this.observer = observer;
    }

    /** Makes a set of the next number, and returns that number. */
    public int add() {
        if (count == parent.length) {
            parent = Arrays.copyOf(parent, 2 * count);
            size = Arrays.copyOf(size, 2 * count);
        }
        parent[count] = count;
        size[count] = 1;
        return count++;
    }

    /** How many numbers have been added. */
    int count() {
        return count;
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
    }

    /** The root of a member's set. */
    public int find(int member) {
        int i = member;
        while (parent[i] != i) {
            parent[i] = parent[parent[i]];
            i = parent[i];
        }
        return i;
    }
}

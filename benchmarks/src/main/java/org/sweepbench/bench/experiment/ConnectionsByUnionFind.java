package org.sweepbench.bench.experiment;

import org.sweepbench.bench.workload.Size;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.textbook.DisjointSets;

/** Each opening is a set. A fallen wall joins the sets around it, and a question compares two roots: O(α(n)) for either. */
public final class ConnectionsByUnionFind extends Connections {
    private final boolean[] open;
    private final DisjointSets sets;

    public ConnectionsByUnionFind(Size size) {
        super(size);
        open = new boolean[cells];
        sets = new DisjointSets(DetailObserver.IDLE);
        for (int cell = 0; cell < cells; cell++) {
            sets.add();
        }
    }

    @Override
    public void removeWall(int cell) {
        open[cell] = true;
        for (int step : steps) {
            if (open[cell + step]) {
                sets.union(cell, cell + step);
            }
        }
    }

    @Override
    public boolean connected(int a, int b) {
        return sets.find(a) == sets.find(b);
    }
}

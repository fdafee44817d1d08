package org.sweepbench.bench.experiment;

import org.sweepbench.bench.workload.Size;

/**
 * Keeps a label on every open cell, so a question only compares two labels. When a fallen wall joins openings, a search
 * gives the smaller ones the label of the largest. A cell's opening at least doubles each time that it is relabelled, so a
 * whole game of n cells takes O(n log n).
 */
public final class ConnectionsBySearch extends Connections {
    private static final int WALL = 0; // the number of a cell in the border, which never opens

    private final int[] label; // the number of some cell of the same opening
    private final int[] size; // size[label] is the number of cells that have it
    private final int[] stack;

    public ConnectionsBySearch(Size board) {
        super(board);
        label = new int[cells];
        size = new int[cells];
        stack = new int[cells];
    }

    @Override
    public void removeWall(int cell) {
        int largest = cell;
        for (int step : steps) {
            if (size[label[cell + step]] > size[largest]) {
                largest = label[cell + step];
            }
        }
        int waiting = 0;
        label[cell] = largest;
        stack[waiting++] = cell;
        while (waiting > 0) {
            int next = stack[--waiting];
            size[largest]++;
            for (int step : steps) {
                if (label[next + step] != WALL && label[next + step] != largest) {
                    label[next + step] = largest;
                    stack[waiting++] = next + step;
                }
            }
        }
    }

    @Override
    public boolean connected(int a, int b) {
        return label[a] == label[b];
    }
}

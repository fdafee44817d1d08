package org.sweepbench.bench.experiment;

import org.sweepbench.bench.workload.Size;

/**
 * Answers each question by two breadth-first searches, one from each cell, which take a step in turn. They stop when they
 * meet, or when either has run out of cells, so a small opening is never paid for with a large one. Nothing is allocated or
 * cleared for a question. It still takes O(n) at worst, since it remembers nothing from the last.
 */
public final class ConnectionsBySearch extends Connections {
    private final int[] reachedBy; // the mark of the latest search that reached each cell
    private final Search fromA = new Search();
    private final Search fromB = new Search();
    private int lastMark;

    public ConnectionsBySearch(Size size) {
        super(size);
        reachedBy = new int[open.length];
    }

    @Override
    public void removeWall(int cell) {
        open[cell] = true;
    }

    @Override
    public boolean connected(int a, int b) {
        fromA.start(a);
        fromB.start(b);
        boolean met = a == b;
        while (!met && fromA.hasCells() && fromB.hasCells()) {
            met = fromA.stepMeets(fromB) || fromB.stepMeets(fromA);
        }
        return met;
    }

    private final class Search {
        private final int[] queue = new int[open.length];
        private int head;
        private int tail;
        private int mark;

        void start(int cell) {
            mark = ++lastMark;
            head = 0;
            tail = 0;
            add(cell);
        }

        boolean hasCells() {
            return head < tail;
        }

        boolean stepMeets(Search other) {
            int cell = queue[head++];
            for (int step : steps) {
                int next = cell + step;
                if (open[next] && reachedBy[next] != mark) {
                    if (reachedBy[next] == other.mark) {
                        return true;
                    }
                    add(next);
                }
            }
            return false;
        }

        private void add(int cell) {
            reachedBy[cell] = mark;
            queue[tail++] = cell;
        }
    }
}

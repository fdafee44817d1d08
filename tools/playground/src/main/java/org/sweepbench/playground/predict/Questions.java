package org.sweepbench.playground.predict;

import java.util.List;
import org.sweepbench.playground.trace.Trace;

/** How one kind of algorithm is asked about, and how its trace is put into words. Cells are numbered in reading order. */
abstract class Questions {
    private static final List<String> DIRECTIONS =
            List.of("upper left", "upper", "upper right", "left", "", "right", "lower left", "lower", "lower right");

    final Trace trace;
    /** The step at which each cell was first revealed or labelled, or -1. */
    final int[] reachedAt;

    private final int cols;

    Questions(Trace trace, int cols) {
        this.trace = trace;
        this.cols = cols;
        reachedAt = trace.visitingOrder();
    }

    /** Whether a step takes a cell, and so is worth a question. */
    abstract boolean takes(int step);

    /** What a student must know to work the answers out. */
    abstract String rule();

    abstract String question(int step);

    /** Why a step takes the cell that it does. */
    abstract String why(int step);

    /** Why a step does not take this cell, which was a hidden zero before the click. It follows the cell's name. */
    abstract String whyNot(int cell, int step);

    /** Whether the first cell to be taken is simply the clicked one, which is not worth asking. */
    boolean startsAtTheClick() {
        return true;
    }

    /** For a 3×3 block in reading order, the turn at which each cell is looked at from the middle, or 0 for never. */
    int[] neighbourOrder() {
        return new int[] {1, 2, 3, 4, 0, 5, 6, 7, 8};
    }

    final int cellOf(int step) {
        return trace.step(step).cell();
    }

    final boolean isReachedBefore(int cell, int step) {
        return reachedAt[cell] >= 0 && reachedAt[cell] < step;
    }

    final String name(int cell) {
        return "(" + cell / cols + "," + cell % cols + ")";
    }

    final boolean touch(int one, int other) {
        return Math.abs(one / cols - other / cols) <= 1 && Math.abs(one % cols - other % cols) <= 1;
    }

    /** Such as "upper left neighbour". */
    final String asNeighbour(int cell, int of) {
        return DIRECTIONS.get(3 * (cell / cols - of / cols + 1) + cell % cols - of % cols + 1) + " neighbour";
    }
}

package org.sweepbench.playground.predict;

import org.sweepbench.playground.trace.Step;
import org.sweepbench.playground.trace.Trace;

/**
 * Union-find. It reads every cell in reading order, which leaves nothing to ask. So the questions are about the zeros that
 * change the number of sets, and then about the first cell to be revealed.
 */
final class Labelling extends Questions {
    Labelling(Trace trace, int cols) {
        super(trace, cols);
    }

    @Override
    boolean takes(int step) {
        return reveals(step)
                ? !reveals(step - 1)
                : trace.step(step).kind() == Step.Kind.SCAN_ZERO
                        && trace.step(step).unions() != 1;
    }

    @Override
    boolean startsAtTheClick() {
        return false;
    }

    @Override
    int[] neighbourOrder() {
        return new int[] {3, 1, 4, 2, 0, 0, 0, 0, 0};
    }

    @Override
    String rule() {
        return "It reads the whole board row by row, wherever the click is. It joins each zero to the zeros among these"
                + " four neighbours, which it has read already. A zero with none starts a new set. Cells with the same"
                + " letter are in one set.";
    }

    @Override
    String question(int step) {
        return reveals(step)
                ? "No more sets start or merge. Which cell does it reveal first?"
                : "Which zero does it take next that starts a new set, or merges two sets?";
    }

    @Override
    String why(int step) {
        String cell = name(cellOf(step));
        if (reveals(step)) {
            return cell + " is the clicked cell. A second pass then reveals the rest of its set, with no search.";
        }
        return trace.step(step).unions() == 0
                ? cell + " has no zero among its four earlier neighbours, so it starts a new set."
                : cell + " has earlier neighbours in two different sets, so it merges them.";
    }

    @Override
    String whyNot(int cell, int step) {
        if (reveals(step)) {
            int[] sets = trace.sets(step);
            return sets[cell] == sets[cellOf(step)]
                    ? "is in the right set, but comes later"
                    : "is in another set, and stays hidden";
        }
        int read = reachedAt[cell];
        if (read > step) {
            return "comes later in reading order";
        }
        return takes(read) ? "had been read already" : "only joins the one set that its earlier neighbours are in";
    }

    private boolean reveals(int step) {
        return trace.step(step).kind() == Step.Kind.MEMBER;
    }
}

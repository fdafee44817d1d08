package org.sweepbench.playground.predict;

import org.sweepbench.playground.trace.Step;
import org.sweepbench.playground.trace.Trace;

/** A search whose cells wait in a queue or on a stack. */
final class WaitingCells extends Questions {
    /** The words in which the two differ. */
    record Store(String noun, String nextOut, String othersCame) {
        static final Store QUEUE = new Store("queue", "oldest", "later");
        static final Store STACK = new Store("stack", "newest", "earlier");
    }

    private final Store store;

    WaitingCells(Trace trace, int cols, Store store) {
        super(trace, cols);
        this.store = store;
    }

    @Override
    boolean takes(int step) {
        return trace.step(step).kind() == Step.Kind.TAKE;
    }

    @Override
    String rule() {
        return "It takes the " + store.nextOut + " cell from its " + store.noun
                + ", and adds the hidden zeros around that cell, in this order. Yellow cells are waiting. Blue ones are"
                + " numbered in the order in which they were taken, so a waiting cell was added by its lowest-numbered"
                + " blue neighbour.";
    }

    @Override
    String question(int step) {
        return "Which cell does it take from the " + store.noun + " next?";
    }

    @Override
    String why(int step) {
        int cell = cellOf(step);
        int waiting = trace.step(step - 1).counts().frontier();
        return name(cell) + " was the " + (waiting == 1 ? "only cell" : store.nextOut + " of the " + waiting + " cells")
                + " in the " + store.noun + ": " + name(adderOf(cell)) + " added it, as its "
                + asNeighbour(cell, adderOf(cell)) + ".";
    }

    @Override
    String whyNot(int cell, int step) {
        if (!isReachedBefore(cell, step)) {
            return "was not in the " + store.noun + ", because none of its neighbours had been taken";
        }
        if ((trace.marks(step - 1)[cell] & Trace.WAITING) == 0) {
            return "had been taken already";
        }
        return adderOf(cell) == adderOf(cellOf(step))
                ? "was added by the same cell, but " + store.othersCame + " in the order of its neighbours"
                : "was waiting too, but was added " + store.othersCame + ", by " + name(adderOf(cell));
    }

    private int adderOf(int cell) {
        return cellOf(reachedAt[cell]);
    }
}

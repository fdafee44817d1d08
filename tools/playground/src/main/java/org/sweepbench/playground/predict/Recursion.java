package org.sweepbench.playground.predict;

import org.sweepbench.platform.message.Text;
import org.sweepbench.playground.trace.Step;
import org.sweepbench.playground.trace.Trace;

/** A search that calls itself. The returns between two calls are left for the student to work out. */
final class Recursion extends Questions {
    Recursion(Trace trace, int cols) {
        super(trace, cols);
    }

    @Override
    boolean takes(int step) {
        return trace.step(step).kind() == Step.Kind.CALL;
    }

    @Override
    String rule() {
        return "A call looks at its cell's neighbours in this order, and calls fill on a hidden zero as soon as it finds"
                + " one. With none left it returns, and its caller goes on. Cells are numbered in the order of their"
                + " calls. Yellow calls are still open, and blue ones have returned.";
    }

    @Override
    String question(int step) {
        return "On which cell does it call fill next?";
    }

    @Override
    String why(int step) {
        int returns = 0;
        while (!takes(step - 1 - returns)) {
            returns++;
        }
        String back = returns == 0
                ? ""
                : "No hidden zero was left around " + name(cellOf(step - returns)) + ", and "
                        + Text.count(returns, "call") + " returned. ";
        return back + "The first hidden zero around " + name(callerAt(step)) + " was " + name(cellOf(step)) + ", its "
                + asNeighbour(cellOf(step), callerAt(step)) + ".";
    }

    @Override
    String whyNot(int cell, int step) {
        if (isReachedBefore(cell, step)) {
            return "was revealed already, and no cell gets a second call";
        }
        return touch(cell, callerAt(step))
                ? "comes later among the neighbours of " + name(callerAt(step))
                : "does not touch " + name(callerAt(step)) + ", the deepest call that had a hidden zero left";
    }

    private int callerAt(int step) {
        return trace.calls(step)[1];
    }
}

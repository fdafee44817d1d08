package org.sweepbench.internal.fill;

/**
 * Watches a search step by step, so that the playground and the exact counts use the very code that is timed.
 *
 * <p>A search that keeps a queue or a stack calls the first two methods, and a recursive search calls the other two.
 * They do nothing here, so the JIT removes the calls. A subclass overrides them to count or to record.
 */
public class Observer {
    public static final Observer IDLE = new Observer();

    protected Observer() {}

    /** A cell was revealed, and joined the queue or stack. */
    public void cellQueued(int row, int col) {}

    /** A cell left the queue or stack, and its neighbours are about to be read. */
    public void cellTaken(int row, int col) {}

    /** A recursive call revealed its cell, and will read its neighbours. */
    public void callEntered(int row, int col) {}

    /** A recursive call ran out of neighbours. */
    public void callReturned(int row, int col) {}
}

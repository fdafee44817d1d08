package org.sweepbench.internal.fill;

/**
 * Also watches the steps of union-find and of the tuned fills. A new search needs only {@link Observer}.
 *
 * <p>This is a class and not an interface, because the JIT removes an empty call through a class without a type check.
 */
public class DetailObserver extends Observer {
    public static final DetailObserver IDLE = new DetailObserver();

    protected DetailObserver() {}

    // Union-find

    /** Labelling read a cell. */
    public void cellScanned(int row, int col, boolean zero) {}

    /** That cell, a zero, got a label. Labels count up from 1, and a new one starts a new set. */
    public void cellLabelled(int label) {}

    /** Two sets became one. Their roots are labels. */
    public void setsMerged(int keptRoot, int absorbedRoot) {}

    /** A member of the clicked set was revealed. */
    public void memberRevealed(int row, int col) {}

    // Single cells and windows

    /** A cell was revealed by itself, before any window. */
    public void cellRevealed(int row, int col) {}

    /** An 8×8 window, which may overhang the field, was read. Bit 8r + c of {@code revealed} is its row r and column c. */
    public void windowFilled(int top, int left, long revealed) {}

    /** The cells or the windows gave up, and hid these cells again. They are given as for a window. */
    public void hiddenAgain(int top, int left, long cells) {}

    // Spans

    /** A fill in spans starts from a zero. */
    public void spansStarted(int row, int col) {}

    /** Columns {@code from} to {@code to} of a row, inclusive, joined the ranges that wait to be searched. */
    public void rangeQueued(int row, int from, int to) {}

    /** A range stopped waiting, to be searched. */
    public void rangeTaken(int row, int from, int to) {}

    /** A range stopped waiting, to be handed to another method. */
    public void rangeHandedOver(int row, int from, int to) {}

    /** This many cells were read that no other method reports. All of the tuned fills call it. */
    public void cellsRead(int count) {}

    /** Columns {@code from} to {@code to} of a row, inclusive, were revealed. */
    public void spanRevealed(int row, int from, int to) {}

    // Tiles. The interface Tiles explains band, block, line and lane.

    /** A tile of the field was read into bits, and each of its cells was written, to reveal all of its zeros. */
    public void claimed(int top, int left, int height, int width) {}

    /** Seeds joined the queue: in a tile, the bits {@code lanes} of each word named in {@code lines}. */
    public void seedsQueued(int band, int block, long lines, long lanes) {}

    /** The oldest seeds left the queue. */
    public void seedsTaken(int band, int block, long lines, long lanes) {}

    /** These bits were filled in each word of a tile whose words are all alike. */
    public void wordsFilled(int band, int firstLine, int lineCount, long bits) {}

    /** One word was filled by a stroke. */
    public void wordFilled(int band, int line, long bits) {}

    /** One word was filled after going there and back across a dense tile. */
    public void wordSwept(int band, int line, long bits) {}

    /** A corridor ran through all 64 bits of one word. */
    public void wordCrossed(int band, int line) {}

    /** The claimed zeros of a tile that the fill has not reached were hidden again, by so many writes. */
    public void gaveBack(int top, int left, int writes) {}
}

package org.sweepbench.internal.trace;

import org.sweepbench.internal.fill.DetailObserver;

/**
 * Counts a strategy's work exactly, so that no machine's noise touches the figures.
 *
 * <p>Reads and writes are of the {@code int[][]}'s cells, not of a strategy's own structures. The frontier is whatever
 * waits: cells in a queue or stack, open calls, ranges, or batches of seeds. For union-find it is the number of sets.
 */
public class Counters extends DetailObserver {
    private final int rows;
    private final int cols;
    private long reads;
    private long writes;
    private long frontier;
    private long peakFrontier;
    private int latestLabel;

    public Counters(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
    }

    public final long reads() {
        return reads;
    }

    public final long writes() {
        return writes;
    }

    public final long frontier() {
        return frontier;
    }

    public final long peakFrontier() {
        return peakFrontier;
    }

    @Override
    public void cellQueued(int row, int col) {
        writes++;
        grow();
    }

    @Override
    public void cellTaken(int row, int col) {
        reads += neighbours(row, col);
        frontier--;
    }

    @Override
    public void callEntered(int row, int col) {
        writes++;
        reads += neighbours(row, col);
        grow();
    }

    @Override
    public void callReturned(int row, int col) {
        frontier--;
    }

    @Override
    public void cellScanned(int row, int col, boolean zero) {
        reads++;
    }

    @Override
    public void cellLabelled(int label) {
        if (label > latestLabel) {
            latestLabel = label;
            grow();
        }
    }

    @Override
    public void setsMerged(int keptRoot, int absorbedRoot) {
        frontier--;
    }

    @Override
    public void memberRevealed(int row, int col) {
        writes++;
    }

    @Override
    public void cellRevealed(int row, int col) {
        writes++;
    }

    @Override
    public void windowFilled(int top, int left, long revealed) {
        reads += (long) Math.min(8 + Math.min(top, 0), rows - Math.max(top, 0)) * Math.min(8, cols);
        writes += Long.bitCount(revealed);
    }

    @Override
    public void hiddenAgain(int top, int left, long cells) {
        writes += Long.bitCount(cells);
    }

    @Override
    public void rangeQueued(int row, int from, int to) {
        grow();
    }

    @Override
    public void rangeTaken(int row, int from, int to) {
        frontier--;
    }

    @Override
    public void rangeHandedOver(int row, int from, int to) {
        frontier--;
    }

    @Override
    public void cellsRead(int count) {
        reads += count;
    }

    @Override
    public void spanRevealed(int row, int from, int to) {
        writes += to - from + 1;
    }

    @Override
    public void claimed(int top, int left, int height, int width) {
        reads += (long) height * width;
        writes += (long) height * width;
    }

    @Override
    public void seedsQueued(int band, int block, long lines, long lanes) {
        grow();
    }

    @Override
    public void seedsTaken(int band, int block, long lines, long lanes) {
        frontier--;
    }

    @Override
    public void gaveBack(int top, int left, int writes) {
        this.writes += writes;
    }

    private void grow() {
        peakFrontier = Math.max(peakFrontier, ++frontier);
    }

    private long neighbours(int row, int col) {
        return around(row, rows) * around(col, cols) - 1;
    }

    /** How many of an index and its two neighbours are on the field. */
    private static long around(int index, int length) {
        return Math.min(index + 1, length - 1) - Math.max(index - 1, 0) + 1L;
    }
}

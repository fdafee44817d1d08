package org.sweepbench.internal.labels;

import org.sweepbench.internal.bits.BitPlane;

/**
 * The runs of set bits along a plane's lines, and which of them touch. Both are found a word at a time.
 *
 * <p>Runs are numbered line by line and never stored: a cell's run is the count of run starts up to it.
 */
final class NumberedRuns {
    private final BitPlane plane;
    private final int bands;
    private final int[] runsBefore; // runsBefore[line * bands + band] runs start before that word

    NumberedRuns(BitPlane plane) {
        this.plane = plane;
        bands = plane.bands();
        runsBefore = new int[plane.lines() * bands + 1];
        int word = 0;
        for (int line = 0; line < plane.lines(); line++) {
            for (int band = 0; band < bands; band++, word++) {
                runsBefore[word + 1] = Math.addExact(runsBefore[word], Long.bitCount(starts(band, line)));
            }
        }
    }

    /** The run that holds a set bit. */
    int at(int lane, int line) {
        return latestRun(runsBefore[line * bands + (lane >>> 6)], starts(lane >>> 6, line), lane);
    }

    /** The run that holds a word's lowest set bit, which may have started in the word before. */
    int firstIn(int band, int line) {
        int continued = (int) (plane.word(band, line) & plane.word(band - 1, line) >>> 63);
        return runsBefore[line * bands + band] - continued;
    }

    /** Sets of runs, in which those that touch have been joined. */
    RunForest joined() {
        RunForest forest = new RunForest(runsBefore[runsBefore.length - 1]);
        for (int line = 1; line < plane.lines(); line++) {
            joinToLineAbove(line, forest);
        }
        return forest;
    }

    /**
     * Two runs touch, corners included, when the later one starts within the other or just past its end. So each contact
     * is exactly one bit. Lanes run left to right here:
     *
     * <pre>
     *   above      .###....##.
     *   here       ....###.#..
     *   contacts   ....^...^..
     * </pre>
     */
    private void joinToLineAbove(int line, RunForest forest) {
        long carryAbove = 0;
        long carryHere = 0;
        for (int band = 0; band < bands; band++) {
            long above = plane.word(band, line - 1);
            long here = plane.word(band, line);
            long pastAbove = above << 1 | carryAbove;
            long pastHere = here << 1 | carryHere;
            long startsAbove = above & ~pastAbove;
            long startsHere = here & ~pastHere;
            int beforeAbove = runsBefore[(line - 1) * bands + band];
            int beforeHere = runsBefore[line * bands + band];
            long contacts = (startsAbove & (here | pastHere)) | (startsHere & (above | pastAbove));
            for (; contacts != 0; contacts &= contacts - 1) {
                int lane = Long.numberOfTrailingZeros(contacts);
                forest.union(latestRun(beforeAbove, startsAbove, lane), latestRun(beforeHere, startsHere, lane));
            }
            carryAbove = above >>> 63;
            carryHere = here >>> 63;
        }
    }

    private long starts(int band, int line) {
        long word = plane.word(band, line);
        return word & ~(word << 1 | plane.word(band - 1, line) >>> 63);
    }

    /** The latest run to start at or before a lane. */
    private static int latestRun(int runsBefore, long starts, int lane) {
        return runsBefore + Long.bitCount(starts << ~lane) - 1;
    }
}

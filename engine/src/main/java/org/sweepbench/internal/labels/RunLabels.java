package org.sweepbench.internal.labels;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sweepbench.internal.bits.BitPlane;
import org.sweepbench.internal.bits.CellKind;
import org.sweepbench.internal.grid.Grid;

/**
 * Union-find on runs of zeros instead of cells, with the runs and their contacts found a word at a time.
 *
 * <p>Runs are numbered in reading order and never stored: a cell's run is the count of run starts up to it. Openings are
 * numbered in the order of their first cells. For n cells in r runs, time is O(n / 64 + r log r) at worst after
 * packing, and space is 1.5 bits a cell, 4 bytes a run and 16 an opening.
 */
public final class RunLabels {
    private final BitPlane zeros; // lanes are columns, lines are rows
    private final int bands;
    private final int[] runsBefore; // runsBefore[row * bands + band] runs start before that word
    private final int[] labels; // labels[run] is its opening
    private final long[] sizes; // sizes[opening] is its number of cells
    private final long[] firstCells; // firstCells[opening] is its first cell: row << 32 | col

    private RunLabels(BitPlane zeros, int[] runsBefore, int[] labels, int openings) {
        this.zeros = zeros;
        this.bands = zeros.bands();
        this.runsBefore = runsBefore;
        this.labels = labels;
        this.sizes = new long[openings];
        this.firstCells = new long[openings];
    }

    /** Labels the openings that no click has revealed. */
    public static RunLabels ofHiddenZeros(int[][] field) {
        return of(BitPlane.alongRows(field, CellKind.HIDDEN_ZERO));
    }

    /** Labels the set bits of a plane that was packed {@link BitPlane#alongRows}. */
    public static RunLabels of(BitPlane zeros) {
        int[] runsBefore = countRuns(zeros);
        RunForest forest = new RunForest(runsBefore[runsBefore.length - 1]);
        for (int row = 1; row < zeros.lines(); row++) {
            joinToRowAbove(zeros, row, runsBefore, forest);
        }
        int openings = forest.flatten();
        RunLabels labelled = new RunLabels(zeros, runsBefore, forest.labels(), openings);
        labelled.measure();
        return labelled;
    }

    public int count() {
        return sizes.length;
    }

    public long size(int opening) {
        return sizes[opening];
    }

    /** The first of the openings with the most cells, or -1 if there is none. */
    public int largest() {
        return IntStream.range(0, count())
                .reduce((best, next) -> sizes[next] > sizes[best] ? next : best)
                .orElse(-1);
    }

    public int firstRow(int opening) {
        return (int) (firstCells[opening] >>> 32);
    }

    public int firstCol(int opening) {
        return (int) firstCells[opening];
    }

    /** The opening that holds a cell, or -1. */
    public int openingAt(int row, int col) {
        int band = col >>> 6;
        return zeros.get(col, row) ? labels[runAt(runsBefore[row * bands + band], starts(zeros, band, row), col)] : -1;
    }

    /** Writes an opening into the field as revealed. It passes over every run in the rows that the opening spans. */
    public void reveal(int opening, int[][] field) {
        long left = sizes[opening];
        for (int row = firstRow(opening); left > 0; row++) {
            for (int band = 0; band < bands; band++) {
                long word = zeros.word(band, row);
                int run = firstRunIn(band, row);
                for (long begins = word & ~(word << 1), ends = word & ~(word >>> 1); begins != 0; run++) {
                    if (labels[run] == opening) {
                        int from = 64 * band + Long.numberOfTrailingZeros(begins);
                        int end = 64 * band + Long.numberOfTrailingZeros(ends) + 1;
                        Arrays.fill(field[row], from, end, Grid.REVEALED);
                        left -= end - from;
                    }
                    begins &= begins - 1;
                    ends &= ends - 1;
                }
            }
        }
    }

    private static int[] countRuns(BitPlane zeros) {
        int[] runsBefore = new int[zeros.lines() * zeros.bands() + 1];
        int word = 0;
        for (int row = 0; row < zeros.lines(); row++) {
            for (int band = 0; band < zeros.bands(); band++, word++) {
                runsBefore[word + 1] = Math.addExact(runsBefore[word], Long.bitCount(starts(zeros, band, row)));
            }
        }
        return runsBefore;
    }

    /**
     * Two runs touch, corners included, when the later one starts within the other or just past its end. So each contact
     * is exactly one bit. Columns run left to right here:
     *
     * <pre>
     *   above      .###....##.
     *   here       ....###.#..
     *   contacts   ....^...^..
     * </pre>
     */
    private static void joinToRowAbove(BitPlane zeros, int row, int[] runsBefore, RunForest forest) {
        int bands = zeros.bands();
        long carryAbove = 0;
        long carryHere = 0;
        for (int band = 0; band < bands; band++) {
            long above = zeros.word(band, row - 1);
            long here = zeros.word(band, row);
            long pastAbove = above << 1 | carryAbove;
            long pastHere = here << 1 | carryHere;
            long startsAbove = above & ~pastAbove;
            long startsHere = here & ~pastHere;
            int beforeAbove = runsBefore[(row - 1) * bands + band];
            int beforeHere = runsBefore[row * bands + band];
            long contacts = (startsAbove & (here | pastHere)) | (startsHere & (above | pastAbove));
            for (; contacts != 0; contacts &= contacts - 1) {
                int col = Long.numberOfTrailingZeros(contacts);
                forest.union(runAt(beforeAbove, startsAbove, col), runAt(beforeHere, startsHere, col));
            }
            carryAbove = above >>> 63;
            carryHere = here >>> 63;
        }
    }

    /** Adds up each opening's cells, taking a run that crosses words in pieces, and notes where each opening begins. */
    private void measure() {
        int seen = 0;
        for (int row = 0; row < zeros.lines(); row++) {
            for (int band = 0; band < bands; band++) {
                long word = zeros.word(band, row);
                int run = firstRunIn(band, row);
                for (long begins = word & ~(word << 1), ends = word & ~(word >>> 1); begins != 0; run++) {
                    int from = Long.numberOfTrailingZeros(begins);
                    int opening = labels[run];
                    sizes[opening] += Long.numberOfTrailingZeros(ends) + 1 - from;
                    if (opening == seen) {
                        firstCells[seen++] = (long) row << 32 | (64 * band + from);
                    }
                    begins &= begins - 1;
                    ends &= ends - 1;
                }
            }
        }
    }

    /** The run that holds a word's lowest bit, which may have started in the word before. */
    private int firstRunIn(int band, int row) {
        int continued = (int) (zeros.word(band, row) & zeros.word(band - 1, row) >>> 63);
        return runsBefore[row * bands + band] - continued;
    }

    private static long starts(BitPlane zeros, int band, int row) {
        long word = zeros.word(band, row);
        return word & ~(word << 1 | zeros.word(band - 1, row) >>> 63);
    }

    /** The latest run to start at or before a column. */
    private static int runAt(int runsBefore, long starts, int col) {
        return runsBefore + Long.bitCount(starts << ~col) - 1;
    }
}

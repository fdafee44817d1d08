package org.sweepbench.internal.labels;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sweepbench.internal.bits.BitPlane;
import org.sweepbench.internal.bits.CellKind;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.grid.Grid;

/**
 * Union-find on runs of zeros instead of cells. Openings are numbered in the reading order of their first cells.
 *
 * <p>The work follows the number of runs. So a board whose zeros mostly run down the columns is <em>turned</em> on its
 * side first, which makes each such corridor one run:
 *
 * <pre>
 *   0 . 0                    0 0 0
 *   0 . 0    six runs, or    . . .    two
 *   0 . 0                    0 0 0
 * </pre>
 *
 * <p>For n cells in r runs, time is O(n / 64 + r log r) at worst after packing, and space is 1.5 bits a cell, 4 bytes a
 * run and 16 an opening.
 */
public final class RunLabels {
    // Turning costs a pass over the bits and a sort of the openings, so it must save most of the runs.
    private static final int RUNS_SAVED_BY_TURNING = 4;

    private final boolean turned;
    private final BitPlane zeros; // lanes are columns and lines are rows, unless it is turned
    private final NumberedRuns runs;
    private final int[] labels; // labels[run] is its opening
    private final long[] sizes; // sizes[opening] is its number of cells
    private final long[] firstCells; // firstCells[opening] is its first cell: row << 32 | col

    private RunLabels(BitPlane alongRows) {
        turned = paysToTurn(alongRows);
        zeros = turned ? alongRows.transposed() : alongRows;
        runs = new NumberedRuns(zeros);
        RunForest forest = runs.joined();
        sizes = new long[forest.flatten()];
        labels = forest.labels();
        firstCells = new long[sizes.length];
        measure();
        if (turned) {
            sortByFirstCell();
        }
    }

    /** Labels the openings that no click has revealed. */
    public static RunLabels ofHiddenZeros(int[][] field) {
        return of(BitPlane.alongRows(field, CellKind.HIDDEN_ZERO));
    }

    /** Labels the set bits of a plane that was packed {@link BitPlane#alongRows}. */
    public static RunLabels of(BitPlane zeros) {
        return new RunLabels(zeros);
    }

    /** Whether the labelling will turn this plane on its side. */
    public static boolean paysToTurn(BitPlane alongRows) {
        return alongRows.hasMoreRunsWithinWords(RUNS_SAVED_BY_TURNING);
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
        int lane = turned ? row : col;
        int line = turned ? col : row;
        return zeros.get(lane, line) ? labels[runs.at(lane, line)] : -1;
    }

    /** Writes an opening into the field as revealed. It passes over every run in the rows that the opening spans. */
    public void reveal(int opening, int[][] field) {
        long left = sizes[opening];
        for (int band = firstRow(opening) >>> 6; turned && left > 0; band++) {
            for (int col = 0; col < zeros.lines(); col++) {
                left -= revealInWord(opening, band, col, field);
            }
        }
        for (int row = firstRow(opening); left > 0; row++) {
            for (int band = 0; band < zeros.bands(); band++) {
                left -= revealInWord(opening, band, row, field);
            }
        }
    }

    private int revealInWord(int opening, int band, int line, int[][] field) {
        long word = zeros.word(band, line);
        int revealed = 0;
        int run = runs.firstIn(band, line);
        for (long begins = Words.runStarts(word), ends = word & ~(word >>> 1); begins != 0; run++) {
            if (labels[run] == opening) {
                int from = 64 * band + Long.numberOfTrailingZeros(begins);
                int end = 64 * band + Long.numberOfTrailingZeros(ends) + 1;
                revealed += end - from;
                if (turned) {
                    for (int row = from; row < end; row++) {
                        field[row][line] = Grid.REVEALED;
                    }
                } else {
                    Arrays.fill(field[line], from, end, Grid.REVEALED);
                }
            }
            begins &= begins - 1;
            ends &= ends - 1;
        }
        return revealed;
    }

    /** Adds up each opening's cells, taking a run that crosses words in pieces, and notes where each opening begins. */
    private void measure() {
        Arrays.fill(firstCells, Long.MAX_VALUE);
        for (int line = 0; line < zeros.lines(); line++) {
            for (int band = 0; band < zeros.bands(); band++) {
                long word = zeros.word(band, line);
                int run = runs.firstIn(band, line);
                for (long begins = Words.runStarts(word), ends = word & ~(word >>> 1); begins != 0; run++) {
                    int from = Long.numberOfTrailingZeros(begins);
                    int opening = labels[run];
                    sizes[opening] += Long.numberOfTrailingZeros(ends) + 1 - from;
                    long cell = Long.rotateLeft((long) line << 32 | (64 * band + from), turned ? 32 : 0);
                    if (cell < firstCells[opening]) {
                        firstCells[opening] = cell;
                    }
                    begins &= begins - 1;
                    ends &= ends - 1;
                }
            }
        }
    }

    private void sortByFirstCell() {
        long[] unsortedCells = firstCells.clone();
        long[] unsortedSizes = sizes.clone();
        Arrays.sort(firstCells);
        int[] renumbered = new int[count()];
        for (int opening = 0; opening < count(); opening++) {
            renumbered[opening] = Arrays.binarySearch(firstCells, unsortedCells[opening]);
            sizes[renumbered[opening]] = unsortedSizes[opening];
        }
        for (int run = 0; run < labels.length; run++) {
            labels[run] = renumbered[labels[run]];
        }
    }
}

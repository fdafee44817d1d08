package org.sweepbench.internal.tuned;

import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.bits.SparseBits;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.fill.DetailObserver;

/** Notes what a tuned fill reveals, a cell, a window, a span or a word at a time, and works out the numbered border from that alone. */
public final class OpeningRecorder extends DetailObserver {
    private final SparseBits byRow = new SparseBits();
    private @Nullable SparseBits byColumn; // the tile fill's words run down the columns

    private OpeningRecorder() {}

    /** Clicks and records. It is done here so that verifying a caller does not load this class: see {@link DetailObserver}. */
    public static OpeningRecorder ofClick(int[][] field, int row, int col) {
        OpeningRecorder recorder = new OpeningRecorder();
        new Adaptive(recorder).reveal(field, row, col);
        return recorder;
    }

    @Override
    public void cellRevealed(int row, int col) {
        byRow.addRange(row, col, col);
    }

    @Override
    public void windowFilled(int top, int left, long revealed) {
        for (long rest = revealed; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            byRow.addRange(top + bit / 8, left + bit % 8, left + bit % 8);
        }
    }

    @Override
    public void spanRevealed(int row, int from, int to) {
        byRow.addRange(row, from, to);
    }

    @Override
    public void wordsFilled(int band, int firstLine, int lineCount, long bits) {
        if (byColumn == null) {
            byColumn = new SparseBits();
        }
        for (int i = 0; i < lineCount; i++) {
            byColumn.add(band, firstLine + i, bits);
        }
    }

    /** The revealed cells, with rows as lines. */
    public SparseBits opened() {
        if (byColumn != null) {
            byRow.absorbTransposed(byColumn);
            byColumn = null;
        }
        return byRow;
    }

    /** The numbers that touch the revealed cells. Only those cells' neighbours are read. */
    public SparseBits border(int[][] field) {
        SparseBits opened = opened();
        SparseBits near = new SparseBits();
        opened.forEachWord((band, row, bits) -> {
            for (int nearRow = Math.max(row - 1, 0); nearRow <= Math.min(row + 1, field.length - 1); nearRow++) {
                near.add(band, nearRow, Words.widen(bits));
                near.add(band - 1, nearRow, band == 0 ? 0 : bits << 63);
                near.add(band + 1, nearRow, bits >>> 63);
            }
        });
        near.removeAll(opened);
        SparseBits border = new SparseBits();
        near.forEachWord((band, row, bits) -> border.add(band, row, numbersAmong(field[row], 64 * band, bits)));
        return border;
    }

    private static long numbersAmong(int[] cells, int left, long candidates) {
        long numbers = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int col = left + Long.numberOfTrailingZeros(rest);
            if (col < cells.length && cells[col] > 0) {
                numbers |= Long.lowestOneBit(rest);
            }
        }
        return numbers;
    }
}

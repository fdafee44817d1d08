package org.sweepbench.internal.tuned;

import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.bits.SparseBits;
import org.sweepbench.internal.bits.Words;
import org.sweepbench.internal.grid.Grid;

/**
 * The cells that a click opens, and the numbers around them, as bits with rows as lines.
 *
 * <p>No observer collects them. One that did would make the JIT put its calls back into the loops of every later click.
 */
public final class OpenedCells {

    private OpenedCells() {}

    /** Clicks, and returns the cells that were revealed. */
    public static SparseBits byClick(int[][] field, int row, int col) {
        Grid.checkWritable(field);
        Grid.checkCell(field, row, col);
        return field[row][col] == 0 ? FieldTiles.revealAndCollect(field, row, col) : new SparseBits();
    }

    /** The numbers that touch the opened cells. Only those cells' neighbours are read. */
    public static SparseBits border(int[][] field, SparseBits opened) {
        SparseBits near = new SparseBits();
        opened.forEachWord((band, row, bits) -> {
            for (int nearRow = Math.max(row - 1, 0); nearRow <= Math.min(row + 1, field.length - 1); nearRow++) {
                near.add(band, nearRow, Words.widen(bits));
                near.add(band - 1, nearRow, band == 0 ? 0 : bits << 63);
                near.add(band + 1, nearRow, bits >>> 63);
            }
        });
        near.removeAll(opened);
        // Row by row, since memory delivers a large field faster in that order than tile by tile.
        SparseBits.Cursor words = near.cursor();
        for (long bits = words.next(); bits != 0; bits = words.next()) {
            near.remove(words.band(), words.line(), notNumbers(field[words.line()], 64 * words.band(), bits));
        }
        return near;
    }

    private static long notNumbers(int[] cells, int left, long candidates) {
        long others = 0;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int col = left + Long.numberOfTrailingZeros(rest);
            if (col >= cells.length || cells[col] <= 0) {
                others |= Long.lowestOneBit(rest);
            }
        }
        return others;
    }
}

package org.sweepbench;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.bits.SparseBits;

/** A read-only view of bits as cells. Lines are rows, and lanes are columns. */
final class CellSet extends AbstractSet<Cell> {
    private final SparseBits bits;
    private final int size;

    CellSet(SparseBits bits) {
        this.bits = bits;
        this.size = (int) Math.min(bits.count(), Integer.MAX_VALUE);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean contains(@Nullable Object other) {
        return other instanceof Cell cell && bits.get(cell.col(), cell.row());
    }

    @Override
    public Iterator<Cell> iterator() {
        SparseBits.Cursor words = bits.cursor();
        return new Iterator<>() {
            private long rest;

            @Override
            public boolean hasNext() {
                if (rest == 0) {
                    rest = words.next();
                }
                return rest != 0;
            }

            @Override
            public Cell next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                int col = 64 * words.band() + Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
                return new Cell(words.line(), col);
            }
        };
    }
}

package org.sweepbench.internal.bits;

import org.sweepbench.internal.grid.Grid;

/** Which cells become 1 bits: those for which {@code (cell + offset) & mask} is 0, a test with no branch. */
public enum CellKind {
    HIDDEN_ZERO(0, -1),
    ZERO_OR_REVEALED(-Grid.REVEALED, ~-Grid.REVEALED),
    MINE(-Grid.MINE, -1);

    final int offset;
    final int mask;

    CellKind(int offset, int mask) {
        this.offset = offset;
        this.mask = mask;
    }
}

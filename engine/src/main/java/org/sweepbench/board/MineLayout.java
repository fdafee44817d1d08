package org.sweepbench.board;

/** Says where the mines of one board are, without storing them. */
@FunctionalInterface
interface MineLayout {
    boolean isMine(int row, int col);
}

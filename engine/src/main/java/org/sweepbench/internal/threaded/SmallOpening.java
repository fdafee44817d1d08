package org.sweepbench.internal.threaded;

import org.sweepbench.internal.grid.Grid;

/**
 * Tells, without writing, whether an opening is certainly small. It costs about as much as revealing it, where starting
 * a thread would cost a thousand times as much.
 */
final class SmallOpening {
    private static final int WINDOW = 32;

    private SmallOpening() {}

    /** Whether the opening at a zero stays inside the 32×32 window around it. */
    static boolean isAt(int[][] field, int row, int col) {
        int top = row - WINDOW / 2;
        int left = col - WINDOW / 2;
        int[] seen = new int[WINDOW]; // bit c of seen[r]: that cell of the window has been read
        int[] waiting = new int[WINDOW]; // likewise: a zero whose neighbours have not been read
        seen[WINDOW / 2] = 1 << (WINDOW / 2);
        waiting[WINDOW / 2] = 1 << (WINDOW / 2);
        int waitingRows = 1 << (WINDOW / 2);
        while (waitingRows != 0) {
            int r = Integer.numberOfTrailingZeros(waitingRows);
            int zeros = waiting[r];
            if (r == 0 || r == WINDOW - 1 || (zeros & (1 | 1 << (WINDOW - 1))) != 0) {
                return false;
            }
            waiting[r] = 0;
            waitingRows &= waitingRows - 1;
            int reach = zeros | zeros << 1 | zeros >>> 1;
            for (int near = r - 1; near <= r + 1; near++) {
                for (int unread = reach & ~seen[near]; unread != 0; unread &= unread - 1) {
                    int c = Integer.numberOfTrailingZeros(unread);
                    if (Grid.isZero(field, top + near, left + c)) {
                        waiting[near] |= 1 << c;
                        waitingRows |= 1 << near;
                    }
                }
                seen[near] |= reach;
            }
        }
        return true;
    }
}

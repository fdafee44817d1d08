package org.sweepbench.internal.threaded;

import static org.sweepbench.internal.grid.Grid.REVEALED;
import static org.sweepbench.internal.grid.Grid.isZero;

/**
 * Finds a zero of the same opening in a distant row, without filling what lies between. It is a depth-first search that
 * heads for that row whenever it can, and gives up if the way is much longer than the distance.
 *
 * <pre>
 *   0 S 0 0 0      S  the start
 *   0 v v 0 0      v  the way that it takes
 *   # # # v 0
 * </pre>
 */
final class Scout {
    private static final int STEPS_PER_ROW = 8;
    // The neighbours in order of preference: the three ahead, the two beside, and the three behind.
    private static final int[] AHEAD = {1, 1, 1, 0, 0, -1, -1, -1};
    private static final int[] ASIDE = {0, 1, -1, 1, -1, 1, -1, 0};

    private Scout() {}

    /** Returns the column of such a zero, or -1. The cells that it visits are marked, and hidden again before it returns. */
    static int reach(int[][] field, int row, int col, int targetRow) {
        int direction = Integer.signum(targetRow - row);
        int most = 1 + STEPS_PER_ROW * Math.abs(targetRow - row);
        int[] rows = new int[most]; // of each cell visited
        int[] cols = new int[most];
        int[] cameFrom = new int[most];
        rows[0] = row;
        cols[0] = col;
        cameFrom[0] = -1;
        field[row][col] = REVEALED;
        int visited = 1;
        int at = 0;
        while (at >= 0 && rows[at] != targetRow && visited < most) {
            int way = 0;
            while (way < AHEAD.length && !isZero(field, rows[at] + direction * AHEAD[way], cols[at] + ASIDE[way])) {
                way++;
            }
            if (way == AHEAD.length) {
                at = cameFrom[at];
            } else {
                rows[visited] = rows[at] + direction * AHEAD[way];
                cols[visited] = cols[at] + ASIDE[way];
                cameFrom[visited] = at;
                at = visited++;
                field[rows[at]][cols[at]] = REVEALED;
            }
        }
        for (int cell = 0; cell < visited; cell++) {
            field[rows[cell]][cols[cell]] = 0;
        }
        return at >= 0 && rows[at] == targetRow ? cols[at] : -1;
    }
}

package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.sweepbench.board.Fields;

/** The four classics do the same to any board. jqwik makes up the arguments, and shrinks those that fail. */
class ClassicsAgreeProperties {
    @Property(seed = "1")
    void theFourClassicsLeaveTheSameField(
            @ForAll @IntRange(min = 1, max = 40) int rows,
            @ForAll @IntRange(min = 1, max = 40) int cols,
            @ForAll @IntRange(max = 20) int percentOfMines,
            @ForAll long seed,
            @ForAll @IntRange(max = 40 * 40) int click) {
        int[][] board = Fields.random(rows, cols, rows * cols * percentOfMines / 100, seed);
        int row = click / cols % rows;
        int col = click % cols;

        int[][] afterBfs = Fields.copy(board);
        Strategies.named("bfs-deque").reveal(afterBfs, row, col);

        for (String other : List.of("dfs-recursive", "dfs-stack", "union-find")) {
            int[][] afterOther = Fields.copy(board);
            Strategies.named(other).reveal(afterOther, row, col);
            assertThat(afterOther).as(other).isDeepEqualTo(afterBfs);
        }
    }
}

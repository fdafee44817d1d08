package org.sweepbench.solutions.load;

import java.util.Arrays;
import org.sweepbench.Minesweeper;
import org.sweepbench.bench.contender.Arena;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;

/** One click by a user's {@link Contender}, which is held to all that a benchmark relies on. */
final class ArenaClick {
    /** The contender has broken a rule of its interface. The message is a phrase that follows "it". */
    static final class BrokenRule extends RuntimeException {
        private static final long serialVersionUID = 1;

        BrokenRule(String what) {
            super(what);
        }
    }

    private ArenaClick() {}

    /** Leaves the result in the board, and returns the contender's count. */
    static long make(Contender contender, int[][] board, Cell click) {
        int[][] given = Fields.copy(board);
        Arena arena = contender.load(given);
        contender.load(new int[1][1]); // another board must make no difference
        long count = arena.revealedCount(arena.reveal(click.row(), click.col()));
        int[][] after = shownBy(arena, board);
        require(Arrays.deepEquals(given, board), "changed the field that load was given");
        arena.restore();
        require(Arrays.deepEquals(shownBy(arena, board), board), "left cells revealed after restore");
        require(
                arena.revealedCount(arena.reveal(click.row(), click.col())) == count
                        && Arrays.deepEquals(shownBy(arena, board), after),
                "gave another result after restore");
        System.arraycopy(after, 0, board, 0, board.length);
        return count;
    }

    private static int[][] shownBy(Arena arena, int[][] board) {
        int[][] shown = Fields.copy(board);
        for (int row = 0; row < shown.length; row++) {
            for (int col = 0; col < shown[row].length; col++) {
                if (arena.isRevealed(row, col)) {
                    shown[row][col] = Minesweeper.REVEALED;
                }
            }
        }
        return shown;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BrokenRule(otherwise);
        }
    }
}

package org.sweepbench.bench.contender;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.function.Function;
import org.sweepbench.Minesweeper;
import org.sweepbench.board.PackedBoard;

/** The packed board. Like a peer, it is clicked in its own form; packing an {@code int[][]} is its set-up. */
final class Packed implements Contender {
    @Override
    public Arena load(int[][] field) {
        IntSummaryStatistics cells =
                Arrays.stream(field).flatMapToInt(Arrays::stream).summaryStatistics();
        if (cells.getMin() == Minesweeper.REVEALED) {
            throw new IllegalArgumentException("packed is raced only on boards with no revealed cell");
        }
        boolean walls = cells.getMax() == 1 && cells.getMin() >= 0; // with no mine to count, a 1 can only be a wall
        Function<int[][], PackedBoard> pack = walls ? PackedBoard::ofWalls : PackedBoard::of;
        return new Arena.BoardOnly() {
            private PackedBoard board = pack.apply(field);

            @Override
            public void restore() {
                board.hideAll();
            }

            @Override
            public void prepare() {
                board = pack.apply(field);
            }

            @Override
            public long reveal(int row, int col) {
                return board.reveal(row, col);
            }

            @Override
            public boolean isRevealed(int row, int col) {
                return board.get(row, col) == Minesweeper.REVEALED;
            }
        };
    }
}

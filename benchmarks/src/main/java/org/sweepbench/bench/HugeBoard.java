package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.board.PackedBoard;
import org.sweepbench.board.Shape;

/**
 * Does the packed board keep its speed at four billion cells, in a 2 GiB heap?
 *
 * <p>No oracle can hold such a board. So the count must be the same on every call, and be nearly all of the zeros that
 * its density predicts. Both methods report the time for each cell: of the board, and of the opening.
 */
@Fork(value = 1, jvmArgsPrepend = "-Xmx2g") // first, so that a user's own -Xmx wins
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class HugeBoard extends Settings {
    private static final Shape SCATTERED = Shape.named("scattered");
    private static final double ZERO_SHARE = Math.pow(0.95, 9);

    @Param({"4096", "65536"})
    public String size;

    /** A generated board, and a cell of the opening that spans it. */
    @State(Scope.Thread)
    public static class Generated {
        PackedBoard board;
        int col;
        long expected;
        long revealed;

        @Setup(Level.Trial)
        public void load(HugeBoard benchmark) {
            board = benchmark.newBoard();
            double zeros = ZERO_SHARE * board.rows() * board.cols();
            for (col = board.cols() / 2; (expected = board.reveal(board.rows() / 2, col)) < zeros / 2; ) {
                col++;
            }
            if (Math.abs(expected / zeros - 1) > 0.05) {
                throw new IllegalStateException("revealed " + expected + " cells of about " + (long) zeros + " zeros");
            }
        }

        @Setup(Level.Invocation)
        public void restore() {
            board.hideAll();
        }

        @TearDown(Level.Invocation)
        public void check() {
            Pool.checkCount(revealed, expected);
        }
    }

    @Benchmark
    public PackedBoard generate(Revealed cells) {
        PackedBoard board = newBoard();
        cells.perCell += (long) board.rows() * board.cols();
        return board;
    }

    @Benchmark
    public void reveal(Generated game, Revealed revealed) {
        game.revealed = game.board.reveal(game.board.rows() / 2, game.col);
        revealed.perCell += game.revealed;
    }

    private PackedBoard newBoard() {
        Size board = Size.parse(size);
        return PackedBoard.generate(SCATTERED, board.rows(), board.cols(), seed);
    }
}

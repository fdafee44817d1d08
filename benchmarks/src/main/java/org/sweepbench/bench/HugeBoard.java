package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.PackedBoard;
import org.sweepbench.board.Shape;

/**
 * Does the packed board keep its speed at four billion cells, in a 2 GiB heap?
 *
 * <p>No oracle can hold such a board. So the count must be the same on every call, and be nearly all of the zeros that
 * its density predicts. Both methods report the time for each cell: of the board, and of the opening.
 */
@Fork(jvmArgsPrepend = HugeBoard.HEAP) // first, so that a user's own -Xmx wins
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class HugeBoard extends Settings {
    public static final String HEAP = "-Xmx2g";
    public static final String SIDE = "65000";

    private static final Shape SCATTERED = Shape.named("scattered");
    private static final double ZERO_SHARE = Math.pow(0.95, 9);

    @Param({Workloads.LARGE_SIDE, SIDE})
    public String size;

    /** A generated board. */
    public static class Generated extends FreshBoards {
        @Setup(Level.Trial)
        public void load(HugeBoard benchmark) {
            hold(new Revealing(Size.parse(benchmark.size), benchmark.seed));
        }
    }

    @Benchmark
    public void generate(Revealed cells) {
        cells.perCell += generating(Size.parse(size), seed).run();
    }

    @Benchmark
    public void reveal(Generated game, Revealed revealed) {
        revealed.perCell += game.work.run();
    }

    public static Work generating(Size size, long seed) {
        return () -> {
            PackedBoard board = newBoard(size, seed);
            return (long) board.rows() * board.cols();
        };
    }

    /** A click on the opening that spans a generated board. */
    public static final class Revealing implements Work {
        final PackedBoard board;
        int col;
        private long expected;
        private long revealed;

        public Revealing(Size size, long seed) {
            board = newBoard(size, seed);
            double zeros = ZERO_SHARE * size.cells();
            for (col = board.cols() / 2; (expected = run()) < zeros / 2; ) {
                col++;
            }
            if (Math.abs(expected / zeros - 1) > 0.05) {
                throw new IllegalStateException("revealed " + expected + " cells of about " + (long) zeros + " zeros");
            }
        }

        @Override
        public void restore() {
            board.hideAll();
        }

        @Override
        public long run() {
            revealed = board.reveal(board.rows() / 2, col);
            return revealed;
        }

        @Override
        public void check() {
            Pool.checkCount(revealed, expected);
        }
    }

    private static PackedBoard newBoard(Size size, long seed) {
        return PackedBoard.generate(SCATTERED, size.rows(), size.cols(), seed);
    }
}

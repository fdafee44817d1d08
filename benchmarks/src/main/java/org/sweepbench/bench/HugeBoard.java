package org.sweepbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Occasion;
import org.sweepbench.bench.harness.BenchmarkDescriptor.Variant;
import org.sweepbench.bench.harness.JmhDefaults;
import org.sweepbench.bench.harness.Pool;
import org.sweepbench.bench.harness.Revealed;
import org.sweepbench.bench.harness.Trial;
import org.sweepbench.bench.harness.Work;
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
public class HugeBoard extends JmhDefaults {
    public static final String HEAP = "-Xmx2g";

    private static final Shape SCATTERED = Shape.named("scattered");
    private static final double ZERO_SHARE = Math.pow(0.95, 9);

    @Param({Workloads.LARGE_SIDE, "65000"})
    public String size;

    @Benchmark
    public void generate(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    @Benchmark
    public void reveal(FreshBoards boards, Revealed revealed) {
        revealed.perCell += boards.work.run();
    }

    public static final BenchmarkDescriptor DESCRIPTOR =
            new BenchmarkDescriptor(
                    HugeBoard.class,
                    "A huge packed board",
                    Occasion.NONE,
                    new Variant("generate", "making a board", HugeBoard::generating),
                    new Variant("reveal", "one click on the opening that spans it", Revealing::new)) {
                /** A packed cell needs about a hundredth of what a cell of an {@code int[][]} and its click do. */
                @Override
                public long cellsHeld(Size size) {
                    return size.cells() / 100;
                }

                @Override
                protected String fixed(String parameter) {
                    return parameter.equals("strategy") ? Contenders.PACKED : SCATTERED.name();
                }
            };

    private static Work generating(Trial trial) {
        return () -> {
            PackedBoard board = newBoard(trial);
            return (long) board.rows() * board.cols();
        };
    }

    /** A click on the opening that spans a generated board. */
    static final class Revealing implements Work {
        final PackedBoard board;
        int col;
        private long expected;
        private long revealed;

        Revealing(Trial trial) {
            board = newBoard(trial);
            double zeros = ZERO_SHARE * trial.size().cells();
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

    private static PackedBoard newBoard(Trial trial) {
        return PackedBoard.generate(SCATTERED, trial.size().rows(), trial.size().cols(), trial.seed());
    }
}

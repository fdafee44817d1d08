package org.sweepbench.bench.harness;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.internal.threaded.DeepStack;
import org.sweepbench.internal.trace.Counters;

/**
 * The stack of a recursion. Java cannot ask how much of a stack is in use. So this is the recursion's exact depth, times the
 * size of a frame of the textbook recursion once it is compiled. That size comes from how deep it gets in a stack of known size.
 */
public final class RecursionStack {
    /** Gives every thread the largest stack that HotSpot allows. Untouched stack costs no memory. */
    public static final String DEEPEST = "-Xss1g";

    // The C library may hand a smaller request a larger stack that an earlier thread has left.
    private static final long KNOWN_BYTES = 48 << 20;
    private static final int SIDE = 1500;
    private static final int TRAINING_FILLS = 300;

    /** Measured once, and before any click or observer can change how the JIT compiles the recursion. */
    private static final class Frame {
        static final double BYTES = (double) KNOWN_BYTES
                / (double) CompletableFuture.supplyAsync(
                                RecursionStack::deepestOnceCompiled,
                                task -> new Thread(null, task, "frames", KNOWN_BYTES).start())
                        .join();
    }

    private RecursionStack() {}

    public static long bytesFor(long depth) {
        return depth == 0 ? 0 : Math.round(Frame.BYTES * (double) depth);
    }

    /** For the textbook recursion's click on a board. It loads an observer, so this JVM must take no more timings. */
    public static long bytesToReveal(Workload board) {
        double frame = Frame.BYTES;
        Cell click = board.clicks().get(0);
        Counters counters = new Counters(board.field().length, board.field()[0].length);
        new DeepStack(new DfsRecursive(counters)).reveal(Fields.copy(board.field()), click.row(), click.col());
        return Math.round(frame * (double) counters.peakFrontier());
    }

    /** How deep plain recursion gets on this thread, on an open square. There each revealed cell is one more call. */
    public static long deepestRecursion(int side) {
        int[][] field = new int[side][side];
        try {
            return new DfsRecursive(Observer.IDLE).reveal(field, 0, 0);
        } catch (StackOverflowError e) {
            return Arrays.stream(field)
                    .flatMapToInt(Arrays::stream)
                    .filter(cell -> cell != 0)
                    .count();
        }
    }

    private static long deepestOnceCompiled() {
        for (int fill = 0; fill < TRAINING_FILLS; fill++) {
            new DfsRecursive(Observer.IDLE).reveal(new int[100][100], fill % 100, fill % 7);
        }
        return deepestRecursion(SIDE);
    }
}

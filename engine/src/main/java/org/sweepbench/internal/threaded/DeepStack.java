package org.sweepbench.internal.threaded;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.sweepbench.internal.bits.FieldTiles;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.FloodFill;
import org.sweepbench.internal.textbook.DfsRecursive;

/**
 * Gives a recursive fill the stack that it needs, so that the recursion itself can stay plain.
 *
 * <p>A small field or a small opening recurses on the caller's thread. A larger opening is first counted,
 * and then recurses on a thread with a frame of stack for each of its cells. Past {@value #MAX_OPENING} cells,
 * which is an open 4096×4096 field and about 1 GB of stack in use, the click is refused.
 */
public final class DeepStack extends FloodFill {
    public static final long MAX_OPENING = 1L << 24;

    // Even in interpreted frames, this depth takes about a tenth of a default stack.
    private static final int SAFE_DEPTH = 1024;
    // Nearly twice the largest frame that HotSpot's tiers were seen to use. Untouched stack costs no memory.
    // The largest stack must stay below 4 GiB, because on Windows HotSpot passes its size on as 32 bits.
    private static final int BYTES_PER_FRAME = 240;
    private static final int SPARE_BYTES = 1 << 20;
    private static final int TRAINING_FROM_CELLS = 100_000;

    private final FloodFill recursion;

    public DeepStack(FloodFill recursion) {
        this.recursion = recursion;
    }

    @Override
    public long fill(int[][] field, int row, int col) {
        if ((long) field.length * field[0].length <= SAFE_DEPTH || SmallOpening.isAt(field, row, col, SAFE_DEPTH)) {
            return recursion.fill(field, row, col);
        }
        long cells = FieldTiles.count(field, row, col);
        if (cells > MAX_OPENING) {
            throw refusal(cells, "its limit is " + MAX_OPENING);
        }
        if (cells >= TRAINING_FROM_CELLS) {
            JitTraining.ensureDone();
        }
        return fillOnOwnStack(field, row, col, cells);
    }

    public static long stackBytes(long cells) {
        return cells * BYTES_PER_FRAME + SPARE_BYTES;
    }

    private long fillOnOwnStack(int[][] field, int row, int col, long cells) {
        AtomicLong revealed = new AtomicLong();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Thread thread = new Thread(
                null, () -> revealed.set(recursion.fill(field, row, col)), "sweepbench-recursion", stackBytes(cells));
        thread.setUncaughtExceptionHandler((failed, cause) -> failure.set(cause));
        try {
            thread.start();
        } catch (OutOfMemoryError e) {
            throw refusal(cells, "this machine will not grant the stack");
        }
        Crew.join(thread);
        Crew.rethrow(failure.get());
        return revealed.get();
    }

    private static IllegalArgumentException refusal(long cells, String reason) {
        return new IllegalArgumentException("dfs-recursive cannot reveal an opening of " + cells + " cells: " + reason
                + "; use dfs-stack or adaptive");
    }

    /**
     * In a cold JVM, one long descent is compiled before any call has returned. Each frame is then deoptimised on the way
     * back, which takes many times as long as the fill. Some small fills first show the JIT every branch.
     */
    private static final class JitTraining {
        static {
            DfsRecursive recursion = new DfsRecursive(DetailObserver.IDLE);
            for (int round = 0; round < 200; round++) {
                int[][] field = new int[16][16];
                field[8][round % 16] = 1;
                recursion.fill(field, round % 8, round % 16);
            }
        }

        /** Loading the class does the work, once. */
        static void ensureDone() {}
    }
}

package org.sweepbench.solutions.load;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.board.Cell;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** One call of a solution, with the board in the form that its method takes. */
public final class Call {
    /** So deep that on a small board only endless recursion overflows it, whatever the JIT has done to the frames. */
    public static final long DEEP_STACK_BYTES = 64 << 20;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static volatile boolean hasStartedThreads;

    private final AtomicReference<@Nullable Throwable> uncaught = new AtomicReference<>();
    private final Signature signature;
    private final int[][] board;
    private final int rows;
    private final int cols;
    private final Object[] field;
    private final List<Cell> clicks;
    private final boolean prepared;

    /** Only a prepared field gets more than one click. */
    public Call(Signature signature, int[][] board, List<Cell> clicks, boolean prepared) {
        this.signature = signature;
        this.board = board;
        this.clicks = clicks;
        this.prepared = prepared;
        rows = board.length;
        cols = board[0].length;
        field = signature == Signature.UPDATE_BOARD ? letters(board) : board;
    }

    /** The very array that the solution is given. */
    public Object[] field() {
        return field;
    }

    public CallResult makeOn(LoadedSolution loaded) {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.compareAndSet(null, failure));
        long threadsBefore = THREADS.getTotalStartedThreadCount();
        Object receiver;
        try {
            loaded.initialise();
            receiver = loaded.receiver();
        } catch (ReflectiveOperationException | Error e) {
            return CallResult.without(CallResult.Kind.UNCALLABLE, Thrown.by(e).detail())
                    .orRefusal();
        }
        return make(() -> click(loaded, receiver), threadsBefore).orRefusal();
    }

    private @Nullable Object click(LoadedSolution loaded, @Nullable Object receiver)
            throws ReflectiveOperationException {
        Cell click = clicks.get(0);
        if (signature == Signature.CONTENDER) {
            return ArenaClick.make((Contender) Objects.requireNonNull(receiver), board, click);
        }
        return prepared
                ? clickPrepared((RevealStrategy) Objects.requireNonNull(receiver))
                : loaded.call(receiver, signature.arguments(field, click.row(), click.col()));
    }

    /** Has one of the engine's strategies make the click, measured as a solution's is. */
    public CallResult makeWith(RevealStrategy strategy) {
        return make(
                () -> strategy.reveal(board, clicks.get(0).row(), clicks.get(0).col()),
                THREADS.getTotalStartedThreadCount());
    }

    private CallResult make(Callable<@Nullable Object> click, long threadsBefore) {
        try {
            long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
            long cpuStart = THREADS.getCurrentThreadCpuTime();
            long wallStart = System.nanoTime();
            Object result = click.call();
            long wallNanos = System.nanoTime() - wallStart;
            long nanos = THREADS.getCurrentThreadCpuTime() - cpuStart;
            long bytes = THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
            if (THREADS.getTotalStartedThreadCount() > threadsBefore) {
                hasStartedThreads = true;
            }
            int[][] after = result instanceof char[][] letters
                    ? codes(letters)
                    : result instanceof Long ? board : (int[][]) result;
            if (after == null
                    || after.length != rows
                    || Stream.of(after).anyMatch(row -> row == null || row.length != cols)) {
                return CallResult.without(
                        CallResult.Kind.MALFORMED,
                        after == null ? "returned null" : "returned a board of another size");
            }
            Optional<CallResult> died = Optional.ofNullable(uncaught.get()).map(Thrown::by);
            return new CallResult(
                    died.map(CallResult::kind).orElse(CallResult.Kind.RETURNED),
                    after,
                    result instanceof Long count ? count : null,
                    died.map(thrown -> thrown.detail() + ", in a thread of its own")
                            .orElse(""),
                    nanos,
                    wallNanos,
                    hasStartedThreads ? CallResult.UNKNOWN : bytes);
        } catch (ArenaClick.BrokenRule e) {
            return CallResult.without(CallResult.Kind.MALFORMED, String.valueOf(e.getMessage()));
        } catch (Exception | Error e) {
            return Thrown.by(e);
        } finally {
            Thread.interrupted();
        }
    }

    /** Preparing a second field shows up a strategy that keeps the first one's labels in itself. */
    private Long clickPrepared(RevealStrategy strategy) {
        PreparedField ready = strategy.prepare(board);
        strategy.prepare(new int[1][1]);
        long count = 0;
        for (Cell click : clicks) {
            count = ready.reveal(click.row(), click.col());
        }
        return count;
    }

    private static char[][] letters(int[][] board) {
        return Stream.of(board)
                .map(row -> new String(row, 0, row.length).toCharArray())
                .toArray(char[][]::new);
    }

    private static int[][] codes(char[][] board) {
        return Stream.of(board)
                .map(row -> row == null ? new int[0] : new String(row).chars().toArray())
                .toArray(int[][]::new);
    }
}

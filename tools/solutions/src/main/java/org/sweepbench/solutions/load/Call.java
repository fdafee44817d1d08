package org.sweepbench.solutions.load;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.platform.message.Text;
import org.sweepbench.strategy.PreparedField;
import org.sweepbench.strategy.RevealStrategy;

/** One call of a solution, with the board in the form that its method takes. */
public final class Call {
    /** So deep that on a small board only endless recursion overflows it, whatever the JIT has done to the frames. */
    public static final long DEEP_STACK_BYTES = 16 << 20;

    private static final int LONGEST_MESSAGE = 200;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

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

    public static long cpuNanos(Thread thread) {
        return THREADS.getThreadCpuTime(thread.getId());
    }

    /** The very array that the solution is given. */
    public Object[] field() {
        return field;
    }

    public CallResult makeOn(LoadedSolution loaded) {
        Object receiver;
        try {
            loaded.initialise();
            receiver = loaded.receiver();
        } catch (ReflectiveOperationException | Error e) {
            return CallResult.without(
                    CallResult.Kind.UNCALLABLE,
                    thrown(Objects.requireNonNullElse(e.getCause(), e)).detail());
        }
        try {
            long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
            long start = THREADS.getCurrentThreadCpuTime();
            Object result = prepared
                    ? clickPrepared((RevealStrategy) Objects.requireNonNull(receiver))
                    : loaded.call(
                            receiver,
                            signature.arguments(
                                    field, clicks.get(0).row(), clicks.get(0).col()));
            long nanos = THREADS.getCurrentThreadCpuTime() - start;
            long bytes = THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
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
            return new CallResult(
                    CallResult.Kind.RETURNED, after, result instanceof Long count ? count : null, "", nanos, bytes);
        } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
            return thrown(Objects.requireNonNullElse(e.getCause(), e));
        } catch (RuntimeException | Error e) {
            return thrown(e);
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

    private static CallResult thrown(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return CallResult.without(CallResult.Kind.OUT_OF_MEMORY, "ran out of memory");
        }
        List<StackTraceElement> own = Stream.of(failure.getStackTrace())
                .filter(frame -> Solution.LOADER_NAME.equals(frame.getClassLoaderName())
                        && !frame.getClassName().startsWith("javafx."))
                .toList();
        boolean overflow = failure instanceof StackOverflowError;
        // Where a stack happens to run out varies, but the calls far down it do not.
        String place = (overflow
                        ? own.stream()
                                .skip(own.size() / 2)
                                .min(Comparator.comparingInt(StackTraceElement::getLineNumber))
                        : own.stream().findFirst())
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        String message =
                failure.getMessage() == null ? "" : " (" + Text.shorten(failure.getMessage(), LONGEST_MESSAGE) + ")";
        return CallResult.without(
                overflow ? CallResult.Kind.OVERFLOWED : CallResult.Kind.THREW,
                "threw " + failure.getClass().getSimpleName() + place + message);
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

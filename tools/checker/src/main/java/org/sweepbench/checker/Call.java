package org.sweepbench.checker;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.solution.LoadedSolution;
import org.sweepbench.checker.solution.Signature;
import org.sweepbench.checker.solution.Solution;

/** One call of a solution, with the board in the form that its method takes. */
final class Call {
    private static final int LONGEST_MESSAGE = 200;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final int[][] board;
    private final int rows;
    private final int cols;
    private final Object[] arguments;

    Call(Signature signature, int[][] board, Cell click) {
        this.board = board;
        rows = board.length;
        cols = board[0].length;
        arguments = switch (signature) {
            case CLICK -> new Object[] {board, rows, cols, click.row(), click.col()};
            case UPDATE_BOARD -> new Object[] {letters(board), new int[] {click.row(), click.col()}};
            case STRATEGY -> new Object[] {board, click.row(), click.col()};
        };
    }

    /** The very array that the solution is given. */
    Object[] field() {
        return (Object[]) arguments[0];
    }

    Outcome makeOn(LoadedSolution loaded) {
        try {
            long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            Object result = loaded.call(arguments);
            long nanos = System.nanoTime() - start;
            long bytes = THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
            int[][] after = result instanceof char[][] letters
                    ? codes(letters)
                    : result instanceof Long ? board : (int[][]) result;
            if (after == null
                    || after.length != rows
                    || Stream.of(after).anyMatch(row -> row == null || row.length != cols)) {
                return Outcome.without(
                        Outcome.Kind.MALFORMED, after == null ? "returned null" : "returned a board of another size");
            }
            return new Outcome(
                    Outcome.Kind.RETURNED, after, result instanceof Long count ? count : -1, "", nanos, bytes);
        } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
            return thrown(Objects.requireNonNullElse(e.getCause(), e));
        } catch (Error e) {
            return thrown(e);
        } finally {
            Thread.interrupted();
        }
    }

    private static Outcome thrown(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return Outcome.without(Outcome.Kind.OUT_OF_MEMORY, "ran out of memory");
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
        return Outcome.without(
                overflow ? Outcome.Kind.OVERFLOWED : Outcome.Kind.THREW,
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

package org.sweepbench.checker;

import com.sun.management.ThreadMXBean;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.ObjectInputStream;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.sweepbench.board.Cell;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.checker.solution.LoadedSolution;
import org.sweepbench.checker.solution.Silence;
import org.sweepbench.checker.solution.Solution;

/** The child JVM: it reads boards from standard input, calls the solution, and writes each {@link Outcome} back. */
public final class Worker {
    static final int FRESH = 1;
    static final int USUAL_STACK = 2;

    // So deep that on a small board only endless recursion overflows it, whatever the JIT has done to the frames.
    private static final long DEEP_STACK_BYTES = 16 << 20;
    private static final long USUAL_STACK_BYTES = 1 << 20;
    private static final int LONGEST_MESSAGE = 200;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Solution solution;
    private LoadedSolution loaded;

    private Worker(Solution solution) throws ReflectiveOperationException {
        this.solution = solution;
        this.loaded = new LoadedSolution(solution);
    }

    public static void main(String[] args) throws Exception {
        DataInputStream in =
                new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), 1 << 16));
        DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
        Silence.install();
        ChildJvm.endWithParent();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        try {
            Worker worker = new Worker((Solution) new ObjectInputStream(in).readObject());
            onStack(DEEP_STACK_BYTES, () -> worker.serve(in, out));
        } finally {
            System.exit(0);
        }
    }

    private boolean serve(DataInputStream in, DataOutputStream out) throws Exception {
        for (int flags = in.read(); flags >= 0; flags = in.read()) {
            Cell click = new Cell(in.readInt(), in.readInt());
            int[][] board = Outcome.readBoard(in);
            if ((flags & FRESH) != 0) {
                loaded.close();
                loaded = new LoadedSolution(solution);
            }
            Outcome outcome = (flags & USUAL_STACK) != 0
                    ? onStack(USUAL_STACK_BYTES, () -> call(board, click))
                    : call(board, click);
            outcome.writeTo(out);
            out.flush();
        }
        return true;
    }

    private Outcome call(int[][] board, Cell click) {
        int rows = board.length;
        int cols = board[0].length;
        Object[] arguments = switch (solution.signature()) {
            case CLICK -> new Object[] {board, rows, cols, click.row(), click.col()};
            case UPDATE_BOARD -> new Object[] {letters(board), new int[] {click.row(), click.col()}};
            case STRATEGY -> new Object[] {board, click.row(), click.col()};
        };
        try {
            long bytesBefore = threads.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            Object result = loaded.call(arguments);
            long nanos = System.nanoTime() - start;
            long bytes = threads.getCurrentThreadAllocatedBytes() - bytesBefore;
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

    private static <T> T onStack(long bytes, Callable<T> work) throws InterruptedException, ExecutionException {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "solution", bytes).start();
        return task.get();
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

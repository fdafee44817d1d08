package org.sweepbench.checker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.ObjectInputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.child.ChildJvm;
import org.sweepbench.checker.solution.LoadedSolution;
import org.sweepbench.checker.solution.Silence;
import org.sweepbench.checker.solution.Solution;

/** The child JVM: it reads boards from standard input, calls the solution, and writes each {@link Outcome} back. */
public final class Worker {
    static final int FRESH = 1;
    static final int USUAL_STACK = 2;

    // So deep that on a small board only endless recursion overflows it, whatever the JIT has done to the frames.
    static final long DEEP_STACK_BYTES = 16 << 20;
    private static final long USUAL_STACK_BYTES = 1 << 20;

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
            Call call = new Call(solution.signature(), Outcome.readBoard(in), click);
            if ((flags & FRESH) != 0) {
                loaded.close();
                loaded = new LoadedSolution(solution);
            }
            Outcome outcome = (flags & USUAL_STACK) != 0
                    ? onStack(USUAL_STACK_BYTES, () -> call.makeOn(loaded))
                    : call.makeOn(loaded);
            outcome.writeTo(out);
            out.flush();
        }
        return true;
    }

    private static <T> T onStack(long bytes, Callable<T> work) throws InterruptedException, ExecutionException {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "solution", bytes).start();
        return task.get();
    }
}

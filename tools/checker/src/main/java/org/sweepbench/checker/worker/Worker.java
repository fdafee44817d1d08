package org.sweepbench.checker.worker;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sweepbench.Strategies;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.solutions.load.Call;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Silence;
import org.sweepbench.solutions.load.Solution;

/**
 * The child JVM: it reads each {@link CallRequest} from standard input, calls the solution, and writes the {@link CallReply}
 * back. It times the solution itself, since a process can read its own CPU time on every system, and not always another's.
 */
public final class Worker {

    /** The exit status when a solution has kept so much of the heap that the worker itself has none. */
    static final int HEAP_IS_FULL = 77;

    private static final long USUAL_STACK_BYTES = 1 << 20;

    private final Solution solution;
    private final Wire wire;
    private LoadedSolution loaded;
    private @Nullable WorkClock running; // that of the call in progress

    private Worker(Wire wire) throws IOException, ReflectiveOperationException {
        this.wire = wire;
        this.solution = wire.readSolution();
        this.loaded = new LoadedSolution(solution);
    }

    public static void main(String[] args) throws Exception {
        Wire wire = Wire.over(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
        Silence.install();
        ChildJvm.endWithParent();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        int status = 1;
        try {
            Worker worker = new Worker(wire);
            FutureTask<?> serving = onStack(Call.DEEP_STACK_BYTES, worker::serve);
            while (!serving.isDone()) {
                LockSupport.parkNanos(WorkClock.TICK.toNanos());
                worker.look();
            }
            serving.get();
        } catch (ExecutionException | OutOfMemoryError e) {
            status = e instanceof OutOfMemoryError || e.getCause() instanceof OutOfMemoryError ? HEAP_IS_FULL : status;
        } finally {
            System.exit(status);
        }
    }

    /** Ends with an exception when there are no more requests. */
    private boolean serve() throws Exception {
        while (true) {
            CallRequest request = wire.readRequest();
            if (request.mode() == CallMode.FRESH) {
                loaded.close();
                loaded = new LoadedSolution(solution);
            }
            answer(
                    request.mode() == CallMode.USUAL_STACK
                            ? onStack(USUAL_STACK_BYTES, () -> call(request)).get()
                            : call(request));
        }
    }

    private CallResult call(CallRequest request) {
        boolean isReference = request.mode() == CallMode.REFERENCE;
        Signature signature = isReference ? Signature.STRATEGY : solution.signature();
        Call call = new Call(signature, request.board(), request.clicks(), request.prepared());
        synchronized (this) {
            running = new WorkClock(request.limit());
        }
        return isReference ? call.makeWith(Strategies.named("bfs-deque")) : call.makeOn(loaded);
    }

    /** Answers for a call that has passed its limit. */
    private synchronized void look() throws IOException {
        WorkClock call = running;
        if (call == null) {
            return;
        }
        try {
            call.look();
            if (call.isPastItsLimit()) {
                answer(CallResult.timedOut(call.limit, call.caller.getStackTrace())
                        .orRefusal());
            }
        } catch (OutOfMemoryError e) {
            // The solution has filled the heap, and is about to fail of that.
        }
    }

    /** Only the first answer to a request is sent. */
    private synchronized void answer(CallResult result) throws IOException {
        if (running != null) {
            wire.send(new CallReply(result, running.work()));
            running = null;
        }
    }

    private static <T> FutureTask<T> onStack(long bytes, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "solution", bytes).start();
        return task;
    }
}

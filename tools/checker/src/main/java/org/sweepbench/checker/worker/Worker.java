package org.sweepbench.checker.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.time.Duration;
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
import org.sweepbench.solutions.load.Thrown;

/**
 * The child JVM: it reads each {@link CallRequest} from standard input, calls the solution, and writes the {@link CallReply}
 * back. It times the solution itself, since a process can read its own CPU time on every system, and not always another's.
 */
public final class Worker {

    /** The exit status when a solution has kept so much of the heap that the worker itself has none. */
    static final int HEAP_IS_FULL = 77;

    private static final long USUAL_STACK_BYTES = 1 << 20;

    /** A call in progress, and the three clocks at its start. */
    private record Running(Thread thread, Duration limit, long wallNanos, long workNanos, long threadNanos) {}

    private final Solution solution;
    private final DataOutputStream out;
    private final WorkClock clock = new WorkClock();
    private LoadedSolution loaded;
    private @Nullable Running running;

    private Worker(Solution solution, DataOutputStream out) throws IOException, ReflectiveOperationException {
        this.solution = solution;
        this.out = out;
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
        int status = 1;
        try {
            Worker worker = new Worker((Solution) new ObjectInputStream(in).readObject(), out);
            FutureTask<?> serving = onStack(Call.DEEP_STACK_BYTES, () -> worker.serve(in));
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
    private boolean serve(DataInputStream in) throws Exception {
        while (true) {
            CallRequest request = CallRequest.readFrom(in);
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
        Call call = new Call(
                request.mode() == CallMode.REFERENCE ? Signature.STRATEGY : solution.signature(),
                request.board(),
                request.clicks(),
                request.prepared());
        synchronized (this) {
            clock.startCall();
            running = new Running(
                    Thread.currentThread(),
                    request.limit(),
                    System.nanoTime(),
                    clock.nanos(),
                    Call.cpuNanos(Thread.currentThread()));
        }
        return request.mode() == CallMode.REFERENCE
                ? call.makeWith(Strategies.named("bfs-deque"))
                : call.makeOn(loaded);
    }

    /** Answers for a call that has passed its limit. */
    private synchronized void look() throws IOException {
        Running call = running;
        if (call == null) {
            return;
        }
        try {
            clock.look(call.thread());
            if (Math.min(clock.nanos() - call.workNanos(), System.nanoTime() - call.wallNanos())
                    > call.limit().toNanos()) {
                String detail = "was still running after " + call.limit().toSeconds() + " s"
                        + Thrown.placeIn(call.thread().getStackTrace());
                long nanos = Call.cpuNanos(call.thread()) - call.threadNanos();
                answer(new CallResult(CallResult.Kind.TIMED_OUT, new int[0][], null, detail, nanos, 0, 0).orRefusal());
            }
        } catch (OutOfMemoryError e) {
            // The solution has filled the heap, and is about to fail of that.
        }
    }

    /** Only the first answer to a request is sent. */
    private synchronized void answer(CallResult result) throws IOException {
        if (running != null) {
            new CallReply(result, Duration.ofNanos(clock.nanos() - running.workNanos())).writeTo(out);
            running = null;
        }
    }

    private static <T> FutureTask<T> onStack(long bytes, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "solution", bytes).start();
        return task;
    }
}

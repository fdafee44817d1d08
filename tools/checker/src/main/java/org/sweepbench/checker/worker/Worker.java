package org.sweepbench.checker.worker;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.solutions.load.Call;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.load.Silence;
import org.sweepbench.solutions.load.Solution;

/**
 * The child JVM: it reads each {@link CallRequest} from standard input, calls the solution, and writes the {@link CallResult}
 * back. It times the solution itself, since a process can read its own CPU time on every system, and not always another's.
 */
public final class Worker {

    private static final long USUAL_STACK_BYTES = 1 << 20;
    private static final long LOOK_NANOS = 10_000_000;
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    /** A call in progress, and the three clocks at its start. */
    private record Running(Thread thread, Duration limit, long wallNanos, long workNanos, long threadNanos) {}

    private final Solution solution;
    private final DataOutputStream out;
    private LoadedSolution loaded;
    private @Nullable Running running;
    private long waitedNanos;

    private Worker(Solution solution, DataOutputStream out) throws ReflectiveOperationException {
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
        try {
            Worker worker = new Worker((Solution) new ObjectInputStream(in).readObject(), out);
            FutureTask<?> serving = onStack(Call.DEEP_STACK_BYTES, () -> worker.serve(in));
            while (!serving.isDone()) {
                LockSupport.parkNanos(LOOK_NANOS);
                worker.look();
            }
        } finally {
            System.exit(0);
        }
    }

    /** Ends with an exception when there are no more requests. */
    private boolean serve(DataInputStream in) throws Exception {
        while (true) {
            CallRequest request = CallRequest.readFrom(in);
            if (request.setup() == Setup.FRESH) {
                loaded.close();
                loaded = new LoadedSolution(solution);
            }
            answer(
                    request.setup() == Setup.USUAL_STACK
                            ? onStack(USUAL_STACK_BYTES, () -> call(request)).get()
                            : call(request));
        }
    }

    private CallResult call(CallRequest request) {
        Call call = new Call(solution.signature(), request.board(), request.clicks(), request.prepared());
        synchronized (this) {
            running = new Running(
                    Thread.currentThread(),
                    request.limit(),
                    System.nanoTime(),
                    workNanos(),
                    Call.cpuNanos(Thread.currentThread()));
        }
        return call.makeOn(loaded);
    }

    /** A solution that sleeps or deadlocks uses no CPU, so its waiting counts too. */
    private synchronized void look() throws IOException {
        Running call = running;
        if (call == null) {
            return;
        }
        waitedNanos += call.thread().getState() == Thread.State.RUNNABLE ? 0 : LOOK_NANOS;
        if (Math.min(workNanos() - call.workNanos(), System.nanoTime() - call.wallNanos())
                > call.limit().toNanos()) {
            try {
                answer(new CallResult(
                        CallResult.Kind.TIMED_OUT,
                        new int[0][],
                        null,
                        "was still running after " + Math.round(call.limit().toMillis() / 100.0) / 10.0 + " s",
                        Call.cpuNanos(call.thread()) - call.threadNanos(),
                        0));
            } catch (OutOfMemoryError e) {
                // The solution has filled the heap, and is about to fail of that.
            }
        }
    }

    /** Only the first answer to a request is sent. */
    private synchronized void answer(CallResult result) throws IOException {
        if (running != null) {
            long work = workNanos() - running.workNanos();
            result.writeTo(out);
            out.writeLong(work);
            out.flush();
            running = null;
        }
    }

    private synchronized long workNanos() {
        return SYSTEM.getProcessCpuTime() + waitedNanos;
    }

    private static <T> FutureTask<T> onStack(long bytes, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "solution", bytes).start();
        return task;
    }
}

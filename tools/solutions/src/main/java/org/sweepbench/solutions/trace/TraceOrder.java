package org.sweepbench.solutions.trace;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.Call;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.load.Silence;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.trace.Tracer.Click;

/**
 * One click to trace, which a child JVM is asked for.
 *
 * @param earlier a click to make first, for a solution whose fault is the state that it keeps
 * @param mostRecorded how many reads and writes to keep, or 0 to count them only
 */
record TraceOrder(Solution solution, @Nullable Click earlier, Click click, int mostRecorded, Duration limit)
        implements ChildCall.Question<TraceOrder.Recorded> {
    private static final int STACK_BYTES_PER_CELL = 256;
    private static final long MOST_STACK_BYTES = 1 << 30;

    record Recorded(CallResult result, FieldWork work) implements Serializable {}

    @Override
    public Recorded answer() throws IOException, ReflectiveOperationException {
        Silence.install();
        return trace();
    }

    /** The solution has a thread of its own, so that this one can answer however that ends, or if it never does. */
    Recorded trace() throws IOException, ReflectiveOperationException {
        LoadedSolution loaded = new LoadedSolution(solution, new TracingLoader(solution.classPath()));
        Call call = callFor(click);
        CompletableFuture<CallResult> ended = new CompletableFuture<>();
        String full = "was stopped after " + Text.count(mostRecorded, "read")
                + " and writes, the most that a recording holds";
        FieldWatch watch = new FieldWatch(
                call.field(), mostRecorded, () -> ended.complete(CallResult.without(CallResult.Kind.TIMED_OUT, full)));
        Runnable clicks = () -> {
            if (earlier != null) {
                callFor(earlier).makeOn(loaded);
            }
            Probe.reportTo(watch);
            ended.complete(call.makeOn(loaded));
        };
        long cells = (long) click.board().length * click.board()[0].length;
        long stackBytes = Math.min(Call.DEEP_STACK_BYTES + STACK_BYTES_PER_CELL * cells, MOST_STACK_BYTES);
        new Thread(null, clicks, "solution", stackBytes).start();
        CallResult result = ended.completeOnTimeout(CallResult.timedOut(limit), limit.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        return new Recorded(result, watch.work(result.kind() == CallResult.Kind.RETURNED ? result.board() : null));
    }

    private Call callFor(Click made) {
        return new Call(solution.signature(), made.board(), List.of(new Cell(made.row(), made.col())), false);
    }
}

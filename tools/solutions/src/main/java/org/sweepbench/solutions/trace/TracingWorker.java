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

/** Traces one click, in a child JVM. */
public final class TracingWorker {
    private static final int STACK_BYTES_PER_CELL = 256;
    private static final long MOST_STACK_BYTES = 1 << 30;

    /** A board as the solution sees it, and the click on it. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Click(int[][] board, int row, int col) implements Serializable {
        public Click(int[][] board, Cell cell) {
            this(board, cell.row(), cell.col());
        }
    }

    /**
     * What to trace.
     *
     * @param earlier a click to make first, for a solution whose fault is the state that it keeps
     * @param mostRecorded how many reads and writes to keep, or 0 to count them only
     */
    record TraceOrder(Solution solution, @Nullable Click earlier, Click click, int mostRecorded, Duration limit)
            implements ChildCall.Question<Recorded> {
        @Override
        public Recorded answer() throws IOException, ReflectiveOperationException {
            Silence.install();
            return new TracingWorker(this).trace();
        }
    }

    record Recorded(CallResult result, FieldWork work) implements Serializable {}

    private final TraceOrder order;
    private final CompletableFuture<CallResult> ended = new CompletableFuture<>();
    private final Call call;
    private final FieldWatch watch;

    private TracingWorker(TraceOrder order) {
        this.order = order;
        call = callFor(order.click());
        watch = new FieldWatch(
                call.field(),
                order.mostRecorded(),
                () -> end(
                        CallResult.Kind.TIMED_OUT,
                        "was stopped after " + Text.count(order.mostRecorded(), "read")
                                + " and writes, the most that a recording holds"));
    }

    /** The solution has a thread of its own, so that this one can answer however that ends, or if it never does. */
    private Recorded trace() throws IOException, ReflectiveOperationException {
        Solution solution = order.solution();
        LoadedSolution loaded = new LoadedSolution(solution, new TracingLoader(solution.classPath()));

        long cells = (long) order.click().board().length * order.click().board()[0].length;
        long stackBytes = Math.min(Call.DEEP_STACK_BYTES + STACK_BYTES_PER_CELL * cells, MOST_STACK_BYTES);
        new Thread(null, () -> click(loaded), "solution", stackBytes).start();
        CallResult late = CallResult.without(
                CallResult.Kind.TIMED_OUT,
                "was still running after " + order.limit().toSeconds() + " s");
        CallResult result = ended.completeOnTimeout(late, order.limit().toMillis(), TimeUnit.MILLISECONDS)
                .join();
        return new Recorded(result, watch.work(result.kind() == CallResult.Kind.RETURNED ? result.board() : null));
    }

    private void click(LoadedSolution loaded) {
        if (order.earlier() != null) {
            callFor(order.earlier()).makeOn(loaded);
        }
        Probe.reportTo(watch);
        ended.complete(call.makeOn(loaded));
    }

    private Call callFor(Click click) {
        return new Call(
                order.solution().signature(), click.board(), List.of(new Cell(click.row(), click.col())), false);
    }

    private void end(CallResult.Kind kind, String detail) {
        ended.complete(CallResult.without(kind, detail));
    }
}

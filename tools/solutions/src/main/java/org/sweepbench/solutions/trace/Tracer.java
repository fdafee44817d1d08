package org.sweepbench.solutions.trace;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.trace.TracingWorker.Click;
import org.sweepbench.solutions.trace.TracingWorker.Recorded;
import org.sweepbench.solutions.trace.TracingWorker.TraceOrder;

/** Follows a compiled solution's reads and writes of the field. Each click gets a {@link TracingWorker} of its own. */
public record Tracer(Solution solution) {
    /** A recording stops after this many reads and writes. A BFS makes about 165,000 on an open 128×128 board. */
    public static final int MOST_RECORDED = 250_000;

    private static final Duration RECORDING_LIMIT = Duration.ofSeconds(3);
    private static final Duration TIME_TO_START_AND_REPLY = Duration.ofMinutes(1);
    private static final List<String> JVM_ARGS = List.of("-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow");

    /** Records each read and write of a click on a field. */
    public Traced recordClick(int[][] field, Cell click) {
        return trace(field, click, MOST_RECORDED, RECORDING_LIMIT);
    }

    /** Records a click on a board that is already in the solution's form, perhaps after an earlier one. */
    public Traced recordClick(@Nullable Click earlier, Click click, int[][] expected) {
        return run(new TraceOrder(solution, earlier, click, MOST_RECORDED, RECORDING_LIMIT), expected);
    }

    /** Only counts, so a field may have any size. */
    public Traced count(int[][] field, Cell click, Duration limit) {
        return trace(field, click, 0, limit);
    }

    private Traced trace(int[][] field, Cell click, int mostRecorded, Duration limit) {
        Rule rule = Rule.of(solution.signature());
        return run(
                new TraceOrder(solution, null, new Click(rule.play(field, List.of()), click), mostRecorded, limit),
                rule.play(field, List.of(click)));
    }

    private Traced run(TraceOrder order, int[][] expected) {
        Recorded reply = ask(order);
        CallResult result = reply.result();
        int[][] before = order.click().board();
        if (result.kind() != CallResult.Kind.RETURNED) {
            return new Traced(reply.work(), before, expected, null, result.detail());
        }
        long opened = Rule.cellsThatDiffer(before, expected);
        boolean miscounted = result.count() != null && result.count() != opened;
        return new Traced(
                reply.work(),
                before,
                expected,
                result.board(),
                miscounted ? "returned the count " + result.count() + ", and the right one is " + opened : "");
    }

    /** The worker's current folder is a temporary one, so any file that a solution writes is deleted with it. */
    private static Recorded ask(TraceOrder order) {
        try (TempFolder folder = new TempFolder()) {
            return ChildCall.ask(
                    (main, args) -> ChildJvm.command(JVM_ARGS, main, args)
                            .directory(folder.path().toFile()),
                    order,
                    Recorded.class,
                    order.limit().plus(TIME_TO_START_AND_REPLY));
        } catch (IOException e) {
            return new Recorded(
                    CallResult.without(
                            CallResult.Kind.EXITED,
                            "could not be traced: " + Text.oneLine(String.valueOf(e.getMessage()))),
                    new FieldWork(0, 0, 0, false, "", List.of()));
        }
    }
}

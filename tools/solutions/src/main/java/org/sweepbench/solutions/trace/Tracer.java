package org.sweepbench.solutions.trace;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.platform.call.ChildCall;
import org.sweepbench.platform.jvm.ChildJvm;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.trace.TraceOrder.Recorded;

/** Follows a compiled solution's reads and writes of the field. Each click gets a JVM of its own. */
public record Tracer(Solution solution) {
    /** A recording stops after this many reads and writes. A BFS makes about 165,000 on an open 128×128 board. */
    public static final int MOST_RECORDED = 250_000;

    private static final Duration RECORDING_LIMIT = Duration.ofSeconds(3);
    private static final Duration TIME_TO_START_AND_REPLY = Duration.ofMinutes(1);
    private static final List<String> JVM_ARGS = List.of("-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow");

    /** A board as the solution sees it, and the click on it. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Click(int[][] board, int row, int col) implements Serializable {
        public Click(int[][] board, Cell cell) {
            this(board, cell.row(), cell.col());
        }
    }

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
        int[][] before = order.click().board();
        ChildCall.Launcher jvm =
                (main, args) -> ChildJvm.command(JVM_ARGS, main, args).directory(solution.folder());
        try {
            Recorded reply =
                    ChildCall.ask(jvm, order, Recorded.class, order.limit().plus(TIME_TO_START_AND_REPLY));
            CallResult result = reply.result();
            if (result.kind() != CallResult.Kind.RETURNED) {
                return new Traced(reply.work(), before, expected, null, result.detail());
            }
            long opened = Rule.cellsThatDiffer(before, expected);
            boolean miscounted = result.count() != null && result.count() != opened;
            String fault =
                    miscounted ? "returned the count " + result.count() + ", and the right one is " + opened : "";
            return new Traced(reply.work(), before, expected, result.board(), fault);
        } catch (IOException e) {
            String fault = "could not be traced: " + Text.oneLine(String.valueOf(e.getMessage()));
            return new Traced(new FieldWork(0, 0, 0, false, "", List.of()), before, expected, null, fault);
        }
    }
}

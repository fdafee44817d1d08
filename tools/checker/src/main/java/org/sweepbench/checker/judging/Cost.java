package org.sweepbench.checker.judging;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.boards.LargeBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.checker.worker.WorkerProcess;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.trace.Traced;
import org.sweepbench.solutions.trace.Tracer;

/**
 * What one click costs a solution, on a square with scattered mines.
 *
 * @param readsPerCell its reads of the field for each revealed cell, or null if they cannot all be followed
 * @param bytesPerCell what it allocates for each revealed cell, or null if it has threads of its own
 * @param timeVsBfs its time, as a multiple of {@code bfs-deque}'s
 */
public record Cost(
        int side, @Nullable Double readsPerCell, @Nullable Double bytesPerCell, double timeVsBfs) {
    private static final int SIDE = 200;
    private static final int MOST_ROUNDS = 100;
    private static final Duration ENOUGH_WORK = Duration.ofSeconds(1);
    private static final Duration TIME_TO_TRACE = Duration.ofSeconds(20);

    // A textbook search looks at a cell and its eight neighbours, and makes one small object for it.
    private static final int USUAL_READS = 9;
    private static final int USUAL_BYTES = 24;

    /**
     * The solution and {@code bfs-deque} take turns in a new JVM, so that both warm up alike, and each has its best time.
     * There is no cost if a click goes wrong, or for a layout of its own, whose check includes the copying.
     */
    public static @Nullable Cost of(Solution solution, Scorecard stages, Budget budget) {
        if (solution.signature() == Signature.CONTENDER) {
            return null;
        }
        boolean takesLargeBoards = stages.resultOf(CheckStage.LARGE_BOARDS) == CheckStage.Result.PASS
                && solution.signature() != Signature.UPDATE_BOARD
                && SIDE * SIDE <= budget.mostCells();
        TestClick test = LargeBoards.scattered(takesLargeBoards ? SIDE : TestClick.SMALL_SIDE);
        long own = Long.MAX_VALUE;
        long bfs = Long.MAX_VALUE;
        long bytes = 0;
        long cells = 0;
        try (WorkerProcess worker = new WorkerProcess(solution)) {
            SolutionUnderTest timed = new SolutionUnderTest(solution, worker, budget);
            Duration work = Duration.ZERO;
            for (int round = 0; round < Math.min(MOST_ROUNDS, budget.mostSmallClicks()); round++) {
                bfs = Math.min(
                        bfs, timed.click(test, CallMode.REFERENCE).result().wallNanos());
                if (work.compareTo(ENOUGH_WORK) < 0) {
                    CheckedClick click = timed.click(test, CallMode.AS_IT_IS);
                    if (!click.passed()) {
                        return null;
                    }
                    work = work.plus(click.work());
                    own = Math.min(own, click.result().wallNanos());
                    bytes = click.result().bytes();
                    cells = click.expectedCount();
                }
            }
        } catch (RunFailedException e) {
            return null;
        }
        Traced traced = new Tracer(solution).count(test.numbers(), test.click(), TIME_TO_TRACE);
        return new Cost(
                test.rows(),
                traced.result() != null && traced.work().whole()
                        ? rounded((double) traced.work().reads() / cells, 3)
                        : null,
                bytes == CallResult.UNKNOWN ? null : rounded((double) bytes / cells, 3),
                rounded((double) own / bfs, 2));
    }

    /** The three figures, and a sentence on what stands out. */
    public String describe() {
        String reads = readsPerCell == null ? "not counted: they cannot all be followed" : plain(readsPerCell);
        String bytes = bytesPerCell == null ? "not counted: it starts threads" : plain(bytesPerCell);
        return """
What a click costs it, on a %1$sx%1$s board with scattered mines:

  reads for each revealed cell  %2$s
  bytes for each revealed cell  %3$s
  time against bfs-deque        about %4$s times as long

%5$s
""".formatted(side, reads, bytes, plain(timeVsBfs), conclusion());
    }

    /** Names each figure that stands out. The counts are exact, but one click's best time is good only to a factor of two. */
    private String conclusion() {
        double reads = Objects.requireNonNullElse(readsPerCell, (double) USUAL_READS) / USUAL_READS;
        double bytes = Objects.requireNonNullElse(bytesPerCell, (double) USUAL_BYTES) / USUAL_BYTES;
        List<String> differences = Stream.of(
                        ifFarFromOne(reads, 1.5, "reads fewer cells", "reads the same cells again and again"),
                        ifFarFromOne(bytes, 2, "allocates less", "allocates a lot"),
                        ifFarFromOne(timeVsBfs, 2, "is faster", "is slower"))
                .flatMap(Optional::stream)
                .toList();
        if (differences.isEmpty()) {
            return "Nothing stands out: no figure is twice or half that of the textbook search.";
        }
        return "Beside the textbook search, with its " + USUAL_READS + " reads and " + USUAL_BYTES + " bytes, it "
                + String.join(" and ", differences) + "."
                + (timeVsBfs >= 2 && reads < 1.5 && bytes < 2
                        ? " Look at what else it does for each cell, such as printing or searching a list."
                        : "");
    }

    private static Optional<String> ifFarFromOne(double ratio, double factor, String less, String more) {
        return Optional.of(ratio < 1 ? less : more).filter(words -> ratio <= 1 / factor || ratio >= factor);
    }

    private static double rounded(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits)).doubleValue();
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}

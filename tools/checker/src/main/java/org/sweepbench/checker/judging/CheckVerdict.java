package org.sweepbench.checker.judging;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.explaining.Counterexample;
import org.sweepbench.checker.explaining.Fault;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.trace.Traced;
import org.sweepbench.solutions.trace.Tracer;
import org.sweepbench.solutions.trace.Tracer.Click;

/** What checking one solution found. */
public sealed interface CheckVerdict {
    /** The kinds of verdict, each with its word and exit status. Among several rows, the latest kind here gives the status. */
    enum Kind {
        PASS("pass", 0),
        /** Never wrong, but out of time or heap before the small and the large boards were all tried. */
        UNFINISHED("unfinished", 4),
        FAIL("fail", 1),
        /** The file has no solution that can be compiled and called. */
        REFUSED("error", 2),
        /** The machine could not finish the check, which says nothing about the solution. */
        UNMARKED("error", 3);

        public final String word;
        public final int status;

        Kind(String word, int status) {
            this.word = word;
            this.status = status;
        }
    }

    String file();

    Kind kind();

    /** What was found, in one line. */
    String summary();

    Scorecard stages();

    /** All that a learner should read. */
    String explanation();

    /** Why each unfinished stage is so. */
    default List<String> warnings() {
        return stages().stagesThat(CheckStage.Result.UNFINISHED).stream()
                .map(stages()::detailOf)
                .toList();
    }

    /** The mark from 0 to 1, unless there is none to give. */
    default OptionalDouble score() {
        return kind() == Kind.UNMARKED ? OptionalDouble.empty() : OptionalDouble.of(stages().score());
    }

    static CheckVerdict refused(String file, String cause) {
        return new NotJudged(file, Kind.REFUSED, Text.oneLine(cause), new Scorecard());
    }

    static CheckVerdict unmarked(String file, String cause, Scorecard reached) {
        return new NotJudged(
                file, Kind.UNMARKED, Text.oneLine("has no mark, because " + cause + "; check it again"), reached);
    }

    /**
     * The check ended before it could tell whether the solution is right.
     *
     * @param reached the stages that were done before that
     */
    record NotJudged(String file, Kind kind, String summary, Scorecard reached) implements CheckVerdict {
        @Override
        public String explanation() {
            return Text.oneLine(file + ": " + summary);
        }

        @Override
        public Scorecard stages() {
            return reached.with(
                    reached.stagesThat(CheckStage.Result.SKIPPED).get(0),
                    kind == Kind.REFUSED ? CheckStage.Result.FAIL : CheckStage.Result.UNFINISHED,
                    explanation());
        }

        @Override
        public List<String> warnings() {
            return List.of();
        }
    }

    /** The solution is wrong. */
    record Fail(String file, Scorecard stages, Solution solution, Counterexample counterexample)
            implements CheckVerdict {
        @Override
        public Kind kind() {
            return Kind.FAIL;
        }

        @Override
        public String summary() {
            return Text.oneLine(counterexample.finding().sentence());
        }

        @Override
        public String explanation() {
            return "FAIL " + Text.oneLine(file) + "\n\n"
                    + Stream.of(CheckStage.values())
                            .map(stages::detailOf)
                            .filter(detail -> !detail.isEmpty())
                            .collect(Collectors.joining("\n"))
                    + (counterexample.finding().fault() == Fault.FORBIDDEN
                            ? "If you trust this code, --trust allows the call.\n"
                            : "")
                    + "\nStages: " + stages + ".\n";
        }

        /** The fault's name, such as {@code misses-diagonals}. */
        public String fault() {
            return counterexample.finding().fault().id();
        }

        /** Whether one plain call shows the fault, so that it can be traced. */
        public boolean isTraceable() {
            return !counterexample.checked().test().prepared() && solution.signature() != Signature.CONTENDER;
        }

        /** Records each read and write of the click that shows the fault. */
        public Traced trace() {
            CheckedClick checked = counterexample.checked();
            TestClick first = counterexample.calledBefore();
            return new Tracer(solution)
                    .recordClick(
                            first == null ? null : new Click(first.before(checked.rule()), first.click()),
                            new Click(checked.before(), click()),
                            checked.expected());
        }

        /** The board that shows the fault, as a field of numbers, whichever form the solution takes. */
        public int[][] board() {
            return counterexample.checked().test().before(Rule.EXERCISE);
        }

        public Cell click() {
            return counterexample.checked().test().click();
        }

        /** That board in the form that the solution takes: numbers, or letters. */
        public Object field() {
            CheckedClick checked = counterexample.checked();
            return checked.rule() == Rule.EXERCISE
                    ? checked.before()
                    : Stream.of(checked.before())
                            .map(row -> IntStream.of(row)
                                    .mapToObj(Character::toString)
                                    .toList())
                            .toList();
        }
    }

    /**
     * The solution was right on every board that it finished: a pass, or unfinished.
     *
     * @param safeSide a side that it will survive in a cold JVM, whose frames are larger
     * @param slow whether it is time that keeps it from larger squares
     * @param cost what a click costs it, if that was measured
     */
    record NeverWrong(
            String file,
            Kind kind,
            String summary,
            Scorecard stages,
            int safeSide,
            boolean slow,
            @Nullable Cost cost) implements CheckVerdict {
        public NeverWrong with(@Nullable Cost measured) {
            return new NeverWrong(file, kind, summary, stages, safeSide, slow, measured);
        }

        @Override
        public String explanation() {
            return kind + " " + Text.oneLine(file) + "\n\n" + summary + "\n"
                    + (cost == null ? "" : "\n" + cost.describe())
                    + warnings().stream()
                            .map(warning -> "\nWarning: " + warning + "\n")
                            .collect(Collectors.joining())
                    + "\nStages: " + stages + ".\n";
        }
    }
}

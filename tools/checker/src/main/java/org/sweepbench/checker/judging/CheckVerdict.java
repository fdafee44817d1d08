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
import org.sweepbench.solutions.trace.TracingWorker.Click;

/** What checking one solution found. */
public sealed interface CheckVerdict {
    String file();

    /** {@code pass}, {@code fail} or {@code error}. */
    String word();

    /** The exit status that it calls for. */
    int status();

    /** What was found, in one line. */
    String summary();

    Scorecard stages();

    /** All that a learner should read. */
    default String explanation() {
        return Text.oneLine(file() + ": " + summary()) + "\n";
    }

    /** Why each unfinished stage is so. */
    default List<String> warnings() {
        return stages().stagesThat(CheckStage.Result.UNFINISHED).stream()
                .map(stages()::detailOf)
                .toList();
    }

    /** The mark from 0 to 1, unless there is none to give. */
    default OptionalDouble score() {
        return OptionalDouble.of(stages().score());
    }

    /** The file has no solution that can be compiled and called. */
    record Refused(String file, String summary) implements CheckVerdict {
        public Refused {
            summary = Text.oneLine(summary);
        }

        @Override
        public String word() {
            return "error";
        }

        @Override
        public int status() {
            return 2;
        }

        @Override
        public Scorecard stages() {
            return new Scorecard().with(CheckStage.COMPILES, CheckStage.Result.FAIL, explanation());
        }
    }

    /**
     * The machine could not finish the check, which says nothing about the solution.
     *
     * @param reached the stages that were done before that
     */
    record Unmarked(String file, String cause, Scorecard reached) implements CheckVerdict {
        @Override
        public String word() {
            return "error";
        }

        @Override
        public int status() {
            return 3;
        }

        @Override
        public String summary() {
            return Text.oneLine("has no mark, because " + cause + "; check it again");
        }

        @Override
        public Scorecard stages() {
            return reached.stagesThat(CheckStage.Result.SKIPPED).stream()
                    .findFirst()
                    .map(stage -> reached.with(
                            stage, CheckStage.Result.UNFINISHED, explanation().strip()))
                    .orElse(reached);
        }

        @Override
        public List<String> warnings() {
            return List.of();
        }

        @Override
        public OptionalDouble score() {
            return OptionalDouble.empty();
        }
    }

    /** The solution is wrong. */
    record Fail(String file, Scorecard stages, Solution solution, Counterexample counterexample)
            implements CheckVerdict {
        @Override
        public String word() {
            return "fail";
        }

        @Override
        public int status() {
            return 1;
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
     * The solution was right on every board that it finished.
     *
     * @param largestSide of the doubling squares that it finished, or 0
     * @param cost what a click costs it, if that was measured
     */
    record Pass(
            String file,
            Scorecard stages,
            int clicks,
            int largestSide,
            Reach reach,
            @Nullable Cost cost) implements CheckVerdict {
        /** How far it got as the board doubled. */
        public enum Reach {
            EVERY_BOARD,
            LIMITED_BY_TIME,
            LIMITED_BY_MEMORY
        }

        public Pass with(@Nullable Cost measured) {
            return new Pass(file, stages, clicks, largestSide, reach, measured);
        }

        /** A side that it will survive in a cold JVM, whose frames are larger. */
        public int safeSide() {
            return switch (reach) {
                case EVERY_BOARD -> Integer.MAX_VALUE;
                case LIMITED_BY_TIME -> Math.max(TestClick.SMALL_SIDE, largestSide);
                case LIMITED_BY_MEMORY -> Math.max(TestClick.SMALL_SIDE, largestSide / 2);
            };
        }

        @Override
        public String word() {
            return "pass";
        }

        @Override
        public int status() {
            return 0;
        }

        @Override
        public String summary() {
            return "Right on " + Text.count(clicks, "click")
                    + (stages.resultOf(CheckStage.EXAMPLES) == CheckStage.Result.PASS
                            ? ", the four examples among them."
                            : ".")
                    + (largestSide == 0
                            ? ""
                            : " The largest square that it handled is " + largestSide + "x" + largestSide
                                    + (reach == Reach.EVERY_BOARD ? ", the largest tried." : "."));
        }

        @Override
        public String explanation() {
            return "PASS " + Text.oneLine(file) + "\n\n" + summary() + "\n"
                    + (cost == null ? "" : "\n" + cost.describe())
                    + warnings().stream()
                            .map(warning -> "\nWarning: " + warning + "\n")
                            .collect(Collectors.joining())
                    + "\nStages: " + stages + ".\n";
        }
    }
}

package org.sweepbench.checker.judging;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.checker.boards.SmallBoards;
import org.sweepbench.checker.boards.TestClick;
import org.sweepbench.checker.explaining.Counterexample;
import org.sweepbench.checker.explaining.JunitTest;
import org.sweepbench.checker.explaining.SideBySide;
import org.sweepbench.checker.worker.CheckedClick;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.Rule;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.trace.Traced;
import org.sweepbench.solutions.trace.Tracer;
import org.sweepbench.solutions.trace.TracingWorker.Click;

/** What checking one solution found. */
public sealed interface Verdict {
    String file();

    /** {@code pass}, {@code fail} or {@code error}. */
    String word();

    /** The exit status that it calls for. */
    int status();

    /** What was found, in one line. */
    String summary();

    /** All that a learner should read. */
    String explanation();

    Stage.Result resultOf(Stage stage);

    /** What there is to say about one stage, or nothing. */
    String detailOf(Stage stage);

    default List<String> warnings() {
        return List.of();
    }

    /** The share of the stages that it passed. */
    default double score() {
        return (double) Stream.of(Stage.values())
                        .filter(stage -> resultOf(stage).earnsMarks())
                        .count()
                / Stage.values().length;
    }

    /** Each stage with its result, in one line. */
    default String stages() {
        return Stream.of(Stage.values())
                .map(stage -> stage + ": " + resultOf(stage))
                .collect(Collectors.joining("; "));
    }

    /** What {@code --json} says of the solution itself. */
    default Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", file());
        fields.put("verdict", word());
        fields.put("warnings", warnings());
        Stream.of("fault", "field", "click").forEach(key -> fields.put(key, null));
        if (this instanceof Fail fail) {
            Cell click = fail.click();
            fields.putAll(Map.of(
                    "fault",
                    fail.counterexample.finding().fault().id(),
                    "field",
                    fail.field(),
                    "click",
                    List.of(click.row(), click.col())));
        }
        fields.put("message", summary());
        return fields;
    }

    /** The file could not be judged. */
    record Refused(String file, String summary) implements Verdict {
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
        public String explanation() {
            return Text.oneLine(file + ": " + summary) + "\n";
        }

        @Override
        public Stage.Result resultOf(Stage stage) {
            return stage == Stage.COMPILES ? Stage.Result.FAIL : Stage.Result.SKIPPED;
        }

        @Override
        public String detailOf(Stage stage) {
            return stage == Stage.COMPILES ? explanation() : "";
        }
    }

    /**
     * The solution is wrong.
     *
     * @param failed the stage that showed it, from the small boards on
     */
    record Fail(String file, Solution solution, Stage failed, boolean passesExamples, Counterexample counterexample)
            implements Verdict {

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
            return "FAIL " + Text.oneLine(file) + "\n\n" + detailOf(Stage.EXAMPLES) + "\n" + detailOf(failed)
                    + "\nStages: " + stages() + ".\n";
        }

        @Override
        public Stage.Result resultOf(Stage stage) {
            return stage == failed || (stage == Stage.EXAMPLES && !passesExamples)
                    ? Stage.Result.FAIL
                    : stage.compareTo(failed) < 0 ? Stage.Result.PASS : Stage.Result.SKIPPED;
        }

        @Override
        public String detailOf(Stage stage) {
            if (stage == Stage.EXAMPLES) {
                return passesExamples
                        ? "It passes the exercise's four examples, but they do not show everything."
                        : "It does not pass the exercise's four examples.";
            }
            return stage == failed
                    ? summary() + "\n\n" + SideBySide.draw(counterexample.checked()) + "\n"
                            + JunitTest.write(solution, counterexample)
                    : "";
        }

        /** Whether one plain call shows the fault, so that it can be traced. */
        public boolean isTraceable() {
            return !counterexample.checked().test().prepared();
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

        private Object field() {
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
     * The solution is right.
     *
     * @param unfinished how many clicks of each stage it was too slow or too large for
     */
    record Pass(String file, int tests, Map<Stage, Integer> unfinished, Growth growth) implements Verdict {

        /** A side that it will survive in a cold JVM, whose frames are larger; or nothing if no size stopped it. */
        public OptionalInt safeSide() {
            return growth.stop().stream()
                    .mapToInt(stop -> isSlow()
                            ? growth.largestSide()
                            : Math.max(SmallBoards.LARGEST_SIDE, growth.largestSide() / 2))
                    .findAny();
        }

        /** Whether it was time that stopped it. */
        public boolean isSlow() {
            return growth.stop()
                    .filter(stop -> stop.result().kind() == CallResult.Kind.TIMED_OUT)
                    .isPresent();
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
        public List<String> warnings() {
            return Stream.of(Stage.values())
                    .sorted(Comparator.reverseOrder())
                    .flatMap(stage -> warningsOf(stage).stream())
                    .toList();
        }

        @Override
        public Stage.Result resultOf(Stage stage) {
            return warningsOf(stage).isEmpty() ? Stage.Result.PASS : Stage.Result.WARN;
        }

        @Override
        public String detailOf(Stage stage) {
            return String.join(" ", warningsOf(stage));
        }

        private List<String> warningsOf(Stage stage) {
            return stage == Stage.SCALES
                    ? growth.warnings()
                    : Stream.ofNullable(unfinished.get(stage))
                            .map(clicks -> "It ran out of time or memory for " + Text.count(clicks, "click") + " on "
                                    + stage + ".")
                            .toList();
        }

        @Override
        public String summary() {
            int side = growth.largestSide();
            return "Right on " + Text.count(tests, "click")
                    + ", the four examples among them. The largest square that it handled is " + side + "x" + side
                    + (growth.stop().isEmpty() ? ", the largest tried." : ".");
        }

        @Override
        public String explanation() {
            return "PASS " + Text.oneLine(file) + "\n\n" + summary() + "\n\n" + growth.table()
                    + warnings().stream()
                            .map(warning -> "\nWarning: " + warning + "\n")
                            .collect(Collectors.joining()) + "\nStages: " + stages() + ".\n";
        }
    }
}

package org.sweepbench.checker;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.board.Cell;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.solution.Solution;

/** What checking one file found. */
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

    default List<String> warnings() {
        return List.of();
    }

    /** The keys of {@code --json}. */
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
                    fail.finding.fault().id(),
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
    }

    /** The solution is wrong. */
    record Fail(
            String file,
            Solution solution,
            Fault.Finding finding,
            Trial trial,
            @Nullable Puzzle calledBefore) implements Verdict {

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
            return Text.oneLine(finding.sentence());
        }

        @Override
        public String explanation() {
            return "FAIL " + Text.oneLine(file) + "\n\n" + summary() + "\n\n" + SideBySide.draw(trial) + "\n"
                    + JunitTest.write(solution, trial, calledBefore, finding.fault());
        }

        /** The board that shows the fault, as a field of numbers, whichever form the solution takes. */
        public int[][] board() {
            return Rule.EXERCISE.before(trial.puzzle());
        }

        public Cell click() {
            return trial.puzzle().click();
        }

        private Object field() {
            return trial.rule() == Rule.EXERCISE
                    ? trial.before()
                    : Stream.of(trial.before())
                            .map(row -> IntStream.of(row)
                                    .mapToObj(Character::toString)
                                    .toList())
                            .toList();
        }
    }

    /** The solution is right. */
    record Pass(String file, int puzzles, Growth growth) implements Verdict {

        /** A side that it will survive in a cold JVM, whose frames are larger; or nothing if no size stopped it. */
        public OptionalInt safeSide() {
            return growth.stop().stream()
                    .mapToInt(stop ->
                            isSlow() ? growth.largestSide() : Math.max(Puzzles.LARGEST_SIDE, growth.largestSide() / 2))
                    .findAny();
        }

        /** Whether it was time that stopped it. */
        public boolean isSlow() {
            return growth.stop()
                    .filter(stop -> stop.outcome().kind() == Outcome.Kind.TIMED_OUT)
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
            return growth.warnings();
        }

        @Override
        public String summary() {
            int side = growth.largestSide();
            return "Right on " + Text.count(puzzles, "click") + ". The largest board that it handled is " + side + "x"
                    + side + (growth.stop().isEmpty() ? ", the largest tried." : ".");
        }

        @Override
        public String explanation() {
            return "PASS " + Text.oneLine(file) + "\n\n" + summary() + "\n\n" + growth.table()
                    + warnings().stream()
                            .map(warning -> "\nWarning: " + warning + "\n")
                            .collect(Collectors.joining());
        }
    }
}

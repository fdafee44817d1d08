package org.sweepbench.marking.marks;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.judging.Scorecard;
import org.sweepbench.platform.message.Text;

/**
 * Gradescope's {@code results.json} for one student, with a test for each stage. Of several solutions, the one that the
 * assignment names is marked. If the name does not settle it, the lowest score counts, so that handing in guesses gains nothing.
 */
public final class Gradescope {
    private static final int POINTS_FOR_A_STAGE = 20;

    private final PathCutter paths;
    private final String className;
    private final List<Mark> marks = new ArrayList<>();

    /** The assignment names the class {@code Solution}, unless {@code method} has the form {@code Class.name}. */
    public Gradescope(PathCutter paths, @Nullable String method) {
        this.paths = paths;
        className = method != null && method.contains(".") ? method.substring(0, method.indexOf('.')) : "Solution";
    }

    public void add(Mark mark) {
        marks.add(mark);
    }

    /** Nothing, if the machine could not check a solution that counts. */
    public Optional<String> json() {
        int bestMatch = marks.stream().mapToInt(this::matchOf).max().orElseThrow();
        List<CheckVerdict> named = marks.stream()
                .filter(mark -> matchOf(mark) == bestMatch)
                .map(Mark::verdict)
                .toList();
        if (named.stream().anyMatch(verdict -> verdict.score().isEmpty())) {
            return Optional.empty();
        }
        CheckVerdict chosen = Collections.min(
                named, Comparator.comparingDouble(verdict -> verdict.stages().score()));
        List<String> lines = new ArrayList<>();
        marks.stream()
                .map(Mark::verdict)
                .forEach(verdict -> lines.add(
                        Text.oneLine(verdict.file() + ": " + verdict.kind().word + ". " + verdict.summary())));
        if (marks.size() > 1) {
            lines.add(Text.oneLine("The marks are those of " + chosen.file()
                    + (named.size() == 1
                            ? ", which the assignment names."
                            : ", the lowest. To choose another, hand in just one solution in " + className
                                    + ".java.")));
        }
        if (chosen instanceof CheckVerdict.NeverWrong right && right.cost() != null) {
            lines.add(right.cost().describe());
        }
        return Optional.of(resultsOf(chosen.stages(), String.join("\n", lines)));
    }

    /** The file's name says more than the class's. */
    private int matchOf(Mark mark) {
        boolean namesTheFile =
                mark.submission().path().matches("(?s)(.*[/\\\\])?" + Pattern.quote(className) + "\\.java(:\\d+)?");
        return (namesTheFile ? 2 : 0) + (mark.submission().declares(className) ? 1 : 0);
    }

    private String resultsOf(Scorecard stages, String output) {
        ObjectNode results = new JsonMapper()
                .createObjectNode()
                .put("score", stages.stagesThat(CheckStage.Result.PASS).size() * POINTS_FOR_A_STAGE)
                .put("output", paths.cut(output));
        // Unless it is told otherwise, Gradescope renders HTML in the top-level output.
        Stream.of("output_format", "test_output_format", "test_name_format").forEach(key -> results.put(key, "text"));
        ArrayNode tests = results.putArray("tests");
        for (CheckStage stage : CheckStage.values()) {
            CheckStage.Result result = stages.resultOf(stage);
            tests.addObject()
                    .put("name", stage.toString())
                    .put("score", result == CheckStage.Result.PASS ? POINTS_FOR_A_STAGE : 0)
                    .put("max_score", POINTS_FOR_A_STAGE)
                    .put("status", result == CheckStage.Result.PASS ? "passed" : "failed")
                    .put(
                            "output",
                            result == CheckStage.Result.SKIPPED
                                    ? "Not tried, since an earlier stage failed."
                                    : (result == CheckStage.Result.UNFINISHED ? "Unfinished. " : "")
                                            + paths.cut(stages.detailOf(stage)));
        }
        return results.toPrettyString() + "\n";
    }
}

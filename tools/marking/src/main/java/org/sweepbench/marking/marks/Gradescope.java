package org.sweepbench.marking.marks;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.judging.Stage;
import org.sweepbench.checker.judging.Verdict;
import org.sweepbench.platform.message.Text;

/** Gradescope's {@code results.json} for one student: a test for each stage, of their best solution. */
public final class Gradescope {
    private static final int POINTS_FOR_A_STAGE = 20;

    private final PathCutter paths;
    private final List<String> summaries = new ArrayList<>();
    private @Nullable Verdict best;

    public Gradescope(PathCutter paths) {
        this.paths = paths;
    }

    public void add(Mark mark) {
        Verdict verdict = mark.verdict();
        summaries.add(Text.oneLine(verdict.file() + ": " + verdict.word() + ". " + verdict.summary()));
        if (best == null || verdict.score() > best.score()) {
            best = verdict;
        }
    }

    public String json() {
        Verdict verdict = Objects.requireNonNull(best);
        ObjectNode results = new JsonMapper()
                .createObjectNode()
                .put("score", Math.round(verdict.score() * POINTS_FOR_A_STAGE * Stage.values().length))
                .put(
                        "output",
                        paths.cut(String.join("\n", summaries)
                                + (summaries.size() > 1
                                        ? "\nThe marks are those of the best, " + Text.oneLine(verdict.file()) + "."
                                        : "")));
        // Unless it is told otherwise, Gradescope renders HTML in the top-level output.
        Stream.of("output_format", "test_output_format", "test_name_format").forEach(key -> results.put(key, "text"));
        ArrayNode tests = results.putArray("tests");
        for (Stage stage : Stage.values()) {
            Stage.Result result = verdict.resultOf(stage);
            tests.addObject()
                    .put("name", stage.toString())
                    .put("score", result.earnsMarks() ? POINTS_FOR_A_STAGE : 0)
                    .put("max_score", POINTS_FOR_A_STAGE)
                    .put("status", result.earnsMarks() ? "passed" : "failed")
                    .put(
                            "output",
                            result == Stage.Result.SKIPPED
                                    ? "Not tried, since an earlier stage failed."
                                    : paths.cut(verdict.detailOf(stage)));
        }
        return results.toPrettyString() + "\n";
    }
}

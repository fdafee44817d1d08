package org.sweepbench.checker.judging;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How each stage went for one solution. A stage that has no entry was skipped. */
public final class Scorecard {
    private record Entry(Stage.Result result, String detail) {}

    private static final Entry SKIPPED = new Entry(Stage.Result.SKIPPED, "");

    private final Map<Stage, Entry> entries;

    public Scorecard() {
        this(Map.of());
    }

    private Scorecard(Map<Stage, Entry> entries) {
        this.entries = entries;
    }

    Scorecard with(Stage stage, Stage.Result result, String detail) {
        Map<Stage, Entry> more = new EnumMap<>(Stage.class);
        more.putAll(entries);
        more.put(stage, new Entry(result, detail));
        return new Scorecard(more);
    }

    public Stage.Result resultOf(Stage stage) {
        return entries.getOrDefault(stage, SKIPPED).result();
    }

    /** What there is to say about one stage, or nothing. */
    public String detailOf(Stage stage) {
        return entries.getOrDefault(stage, SKIPPED).detail();
    }

    public List<Stage> stagesThat(Stage.Result result) {
        return Stream.of(Stage.values())
                .filter(stage -> resultOf(stage) == result)
                .toList();
    }

    /** The share of the stages that it passed. */
    public double score() {
        return (double) stagesThat(Stage.Result.PASS).size() / Stage.values().length;
    }

    /** Each stage with its result, in one line. */
    @Override
    public String toString() {
        return Stream.of(Stage.values())
                .map(stage -> stage + ": " + resultOf(stage))
                .collect(Collectors.joining("; "));
    }
}

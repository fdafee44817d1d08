package org.sweepbench.checker.judging;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How each stage went for one solution. A stage that has no entry was skipped. */
public final class Scorecard {
    private record Entry(CheckStage.Result result, String detail) {}

    private static final Entry SKIPPED = new Entry(CheckStage.Result.SKIPPED, "");

    private final Map<CheckStage, Entry> entries;

    public Scorecard() {
        this(Map.of());
    }

    private Scorecard(Map<CheckStage, Entry> entries) {
        this.entries = entries;
    }

    Scorecard with(CheckStage stage, CheckStage.Result result, String detail) {
        Map<CheckStage, Entry> more = new EnumMap<>(CheckStage.class);
        more.putAll(entries);
        more.put(stage, new Entry(result, detail));
        return new Scorecard(more);
    }

    public CheckStage.Result resultOf(CheckStage stage) {
        return entries.getOrDefault(stage, SKIPPED).result();
    }

    /** What there is to say about one stage, or nothing. */
    public String detailOf(CheckStage stage) {
        return entries.getOrDefault(stage, SKIPPED).detail();
    }

    public List<CheckStage> stagesThat(CheckStage.Result result) {
        return Stream.of(CheckStage.values())
                .filter(stage -> resultOf(stage) == result)
                .toList();
    }

    /** The share of the stages that it passed. */
    public double score() {
        return (double) stagesThat(CheckStage.Result.PASS).size() / CheckStage.values().length;
    }

    /** Each stage with its result, in one line. */
    @Override
    public String toString() {
        return Stream.of(CheckStage.values())
                .map(stage -> stage + ": " + resultOf(stage))
                .collect(Collectors.joining("; "));
    }
}

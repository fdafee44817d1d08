package org.sweepbench.results;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Size;

/** One contender on one task. */
public record Case(Task task, String contender) {
    /** A case in {@code run.json}, where the contender is released under the name {@code strategy}. */
    record Stored(
            String benchmark,
            String strategy,
            String shape,
            String size,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.SET) @Nullable
            String jvm) {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Case of(Stored stored) {
        return new Task(
                        new Benchmark(stored.benchmark()),
                        stored.shape(),
                        Size.parse(stored.size()),
                        Objects.requireNonNullElse(stored.jvm(), Task.OWN_JVM))
                .timing(stored.strategy());
    }

    @JsonValue
    Stored stored() {
        return new Stored(task.benchmark().name(), contender, shape(), size().toString(), task.jvm());
    }

    /** Sorts some cases into groups that share a key, such as their contender. Everything keeps its order. */
    public static <K> Map<K, List<Case>> by(Function<Case, K> key, List<Case> cases) {
        return cases.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    public static List<Case> where(List<Case> cases, Predicate<Case> wanted) {
        return cases.stream().filter(wanted).toList();
    }

    /** What the cases that one fork measures have in common. */
    public List<String> fork() {
        return List.of(contender, task.jvm());
    }

    /** What the cases of one ranking have in common: their size, or else that their boards are all a user's. */
    public String sizeOrFiles() {
        return task.isOnUserBoard() ? Task.USER_BOARD : size().toString();
    }

    public String shape() {
        return task.shape();
    }

    public Size size() {
        return task.size();
    }

    public boolean is(Benchmark benchmark) {
        return task.is(benchmark);
    }

    public Case with(Benchmark other) {
        return task.with(other).by(contender);
    }

    @Override
    public String toString() {
        return contender + " on " + task;
    }
}

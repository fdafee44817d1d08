package org.sweepbench.results;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** A race as it is planned and stored: its question, and the cases that answer it. A case may be in several races. */
public record Lineup(RaceKind kind, List<Case> cases) {
    public Lineup {
        Objects.requireNonNull(kind);
        cases = cases.stream().distinct().toList();
    }

    /** Those of some races that still ask their question, once they are cut down to the wanted cases. */
    public static List<Lineup> keeping(Predicate<Case> wanted, List<Lineup> races) {
        return races.stream()
                .map(race ->
                        new Lineup(race.kind, race.cases.stream().filter(wanted).toList()))
                .filter(race -> race.kind.isAskedBy(race.cases))
                .distinct()
                .sorted(Comparator.comparing(Lineup::kind))
                .toList();
    }
}

package org.sweepbench.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A race as it is planned and stored: its question, and the cases that answer it. A case may be in several races. */
public record Lineup(RaceKind kind, List<Case> cases) {
    public Lineup {
        Objects.requireNonNull(kind);
        cases = cases.stream().distinct().toList();
    }

    /** Whether its cases are enough to ask its question. A user's choice of shapes, sizes or contenders can leave too few. */
    public boolean isAsked() {
        return kind.isAskedBy(cases);
    }

    /**
     * Some races, cut down to the wanted cases and in the order of a report. The clicks of a sweep that has become too short go
     * with the other boards. If the main race is gone, the clicks of the size that has the most take its place.
     */
    public static List<Lineup> keeping(Predicate<Case> wanted, List<Lineup> planned) {
        List<Lineup> cut = planned.stream()
                .map(race ->
                        new Lineup(race.kind, race.cases.stream().filter(wanted).toList()))
                .toList();
        List<Lineup> races =
                new ArrayList<>(cut.stream().filter(Lineup::isAsked).distinct().toList());
        List<Case> clicks = cut.stream()
                .flatMap(race -> race.cases.stream())
                .filter(of -> of.task().is(Benchmark.LARGE_CLICK) && of.task().isOnOwnJvm())
                .distinct()
                .toList();
        if (races.stream().noneMatch(race -> race.kind == RaceKind.MAIN)) {
            Case.by(Case::sizeOrFiles, clicks).values().stream()
                    .max(Comparator.comparingInt(List::size))
                    .ifPresent(main -> {
                        races.removeIf(race -> (race.kind == RaceKind.CLICKS || race.kind == RaceKind.BOARDS)
                                && main.containsAll(race.cases));
                        races.add(new Lineup(RaceKind.MAIN, main));
                    });
        }
        Set<Case> shown = races.stream()
                .filter(race -> race.kind != RaceKind.CLASSICS)
                .flatMap(race -> race.cases.stream())
                .collect(Collectors.toSet());
        races.add(new Lineup(
                RaceKind.BOARDS,
                clicks.stream().filter(of -> !shown.contains(of)).toList()));
        return races.stream()
                .filter(Lineup::isAsked)
                .sorted(Comparator.comparing(Lineup::kind))
                .toList();
    }
}

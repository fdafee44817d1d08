package org.sweepbench.results;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A race as it is planned and stored: its question, and the cases that answer it. A case may be in several races. */
public record Lineup(RaceKind kind, List<Case> cases) {
    public Lineup {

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
                .map(race -> new Lineup(race.kind, Case.where(race.cases, wanted)))
                .toList();
        return showing(cut.stream().flatMap(race -> race.cases.stream()).toList(), cut);
    }

    /** The races that are asked, in the order of a report, and one more for any click that none of them shows. */
    public static List<Lineup> showing(List<Case> cases, List<Lineup> proposed) {
        List<Lineup> races = new ArrayList<>(
                proposed.stream().filter(Lineup::isAsked).distinct().toList());
        List<Case> clicks =
                cases.stream().filter(of -> of.task().isPlainClick()).distinct().toList();
        if (!clicks.isEmpty() && races.stream().noneMatch(race -> race.kind == RaceKind.MAIN)) {
            List<Case> main = Collections.max(Case.by(Case::sizeOrFiles, clicks).values(), comparingInt(List::size));
            races.removeIf(race ->
                    (race.kind == RaceKind.CLICKS || race.kind == RaceKind.BOARDS) && main.containsAll(race.cases));
            races.add(new Lineup(RaceKind.MAIN, main));
        }
        Set<Case> unshown = new LinkedHashSet<>(clicks);
        races.stream()
                .filter(race -> race.kind != RaceKind.CLASSICS)
                .forEach(race -> race.cases.forEach(unshown::remove));
        races.add(new Lineup(RaceKind.BOARDS, List.copyOf(unshown)));
        return races.stream()
                .filter(Lineup::isAsked)
                .sorted(comparing(Lineup::kind))
                .toList();
    }
}

package org.sweepbench.results.files;

import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;
import static org.sweepbench.results.Case.by;
import static org.sweepbench.results.Case.where;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;

/** Sorts cases that had no one plan into races: those of plain JMH, of an older {@code run.json}, or of several different runs. */
final class RaceSorter {
    private final Results results;
    private final List<Case> cases;
    private final List<Case> clicks; // the large ones, on the run's own JVM
    private final List<Lineup> races = new ArrayList<>();

    private RaceSorter(Results results) {
        this.results = results;
        cases = results.cases();
        clicks = where(cases, of -> of.task().isPlainClick());
    }

    static List<Lineup> sort(Results results) {
        RaceSorter sorter = new RaceSorter(results);
        List<List<Case>> bySize = sorter.bySize();
        if (!bySize.isEmpty()) {
            sorter.addRankings(bySize);
            sorter.addLadder(bySize);
            sorter.addSweeps(bySize.get(0));
        }
        sorter.addOtherBenchmarks();
        return Lineup.showing(sorter.cases, sorter.races);
    }

    /** The clicks apart from a sweep of density, with the size that has the most first, or the largest such. A user's boards count as one size. */
    private List<List<Case>> bySize() {
        List<Case> shapes = where(clicks, of -> of.task().density().isEmpty());
        Map<String, List<Case>> bySize = new TreeMap<>(by(Case::sizeOrFiles, shapes.isEmpty() ? clicks : shapes));
        Comparator<List<Case>> finished =
                comparingInt(sized -> where(sized, not(results::failed)).size());
        return bySize.values().stream()
                .sorted(finished.thenComparingLong(sized -> sized.get(0).size().cells())
                        .reversed())
                .toList();
    }

    private void addRankings(List<List<Case>> bySize) {
        List<Case> main = bySize.get(0);
        add(RaceKind.MAIN, main);
        Set<Case> alsoElsewhere = by(
                        RaceSorter::onOwnJvm, where(cases, of -> !of.task().isOnOwnJvm()))
                .keySet();
        add(RaceKind.JVMS, where(cases, of -> alsoElsewhere.contains(onOwnJvm(of))));
        List<Case> mainOnAnyJvm = where(cases, of -> main.contains(onOwnJvm(of)));
        add(
                RaceKind.SPELLINGS,
                where(mainOnAnyJvm, of -> Classic.of(of.contender()).isPresent()));

        Set<String> shapes = by(Case::shape, main).keySet();
        Predicate<List<Case>> isWhole = own -> own.get(0).task().isOnUserBoard()
                || by(Case::shape, own).keySet().containsAll(shapes);
        bySize.stream().skip(1).forEach(sized -> add(RaceKind.CLICKS, inGroups(Case::contender, sized, isWhole)));
    }

    /** At the first size that has a rung. */
    private void addLadder(List<List<Case>> bySize) {
        Predicate<Case> isRung = of -> results.ladder().contains(of.contender());
        Predicate<Case> isBeside =
                of -> List.of(results.reference(), Contenders.DEFAULT).contains(of.contender());
        for (List<Case> sized : bySize) {
            Set<Task> tasks = by(Case::task, where(sized, isRung)).keySet();
            if (!tasks.isEmpty()) {
                add(RaceKind.LADDER, where(sized, isRung.or(isBeside).and(of -> tasks.contains(of.task()))));
                return;
            }
        }
    }

    private void addSweeps(List<Case> main) {
        List<Case> single = where(cases, of -> of.task().isPlainClick() || of.is(Benchmark.EXPERT_BOARDS));
        List<Case> classics = where(single, of -> Contenders.CLASSICS.contains(of.contender()));
        int most = by(Case::task, classics).values().stream()
                .mapToInt(List::size)
                .max()
                .orElse(0);
        List<Case> onAll = inGroups(Case::task, classics, onTask -> onTask.size() == most);
        if (!main.containsAll(onAll)) {
            add(RaceKind.CLASSICS, onAll);
        }

        Predicate<Case> hasDensity = of -> of.task().density().isPresent();
        Lineup grid = new Lineup(RaceKind.GRID, where(onAll, hasDensity));
        races.add(grid);
        for (List<Case> sized : by(Case::size, where(clicks, hasDensity)).values()) {
            if (!grid.isAsked() || !grid.cases().containsAll(sized)) {
                add(RaceKind.DENSITIES, sized);
            }
        }

        List<Case> squares = where(clicks, of -> of.task().isPlainSquare());
        for (List<Case> shaped : by(Case::shape, squares).values()) {
            // A shape is not swept merely because a race without the reference had it at another size.
            if (by(Case::contender, shaped)
                            .getOrDefault(results.reference(), shaped)
                            .size()
                    > 1) {
                add(RaceKind.SIZES, inGroups(Case::contender, shaped, own -> own.size() > 1));
            }
        }
    }

    private void addOtherBenchmarks() {
        Predicate<Case> isGame = of -> (of.is(Benchmark.SET_UP) || of.is(Benchmark.EVERY_CLICK))
                && cases.contains(of.with(Benchmark.EVERY_CLICK));
        add(RaceKind.EVERY_OPENING, where(cases, isGame));
        List<Case> others = where(cases, of -> !of.is(Benchmark.LARGE_CLICK) && !isGame.test(of));
        by(of -> of.task().benchmark().className(), others).forEach((name, own) -> add(RaceKind.BENCHMARK, own));
    }

    private void add(RaceKind kind, List<Case> some) {
        races.add(new Lineup(kind, some));
    }

    private static Case onOwnJvm(Case of) {
        return of.task().on(Task.OWN_JVM).by(of.contender());
    }

    /** Groups some cases by a key, and keeps the wanted groups. */
    private static List<Case> inGroups(Function<Case, Object> key, List<Case> some, Predicate<List<Case>> wanted) {
        return by(key, some).values().stream()
                .filter(wanted)
                .flatMap(List::stream)
                .toList();
    }
}

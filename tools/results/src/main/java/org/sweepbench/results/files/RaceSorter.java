package org.sweepbench.results.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
    private final List<Case> cases;
    private final List<Case> clicks; // the large ones, on the run's own JVM
    private final List<Lineup> races = new ArrayList<>();

    private RaceSorter(List<Case> cases) {
        this.cases = cases;
        clicks = where(
                cases, of -> of.task().is(Benchmark.LARGE_CLICK) && of.task().isOnOwnJvm());
    }

    static List<Lineup> sort(Results results) {
        RaceSorter sorter = new RaceSorter(results.cases());
        List<List<Case>> bySize = sorter.bySize(results);
        if (!bySize.isEmpty()) {
            sorter.addRankings(bySize, results);
            sorter.addSweeps(bySize.get(0), results.reference());
        }
        sorter.addOtherBenchmarks();
        return Lineup.keeping(of -> true, sorter.races);
    }

    /** The clicks apart from a sweep of density, with the size that has the most first, or the largest such. A user's boards count as one size. */
    private List<List<Case>> bySize(Results results) {
        List<Case> shapes = where(clicks, of -> of.task().density().isEmpty());
        return new TreeMap<>(Case.by(Case::sizeOrFiles, shapes.isEmpty() ? clicks : shapes))
                .values().stream()
                        .sorted(Comparator.<List<Case>>comparingInt(sized ->
                                        where(sized, of -> !results.failed(of)).size())
                                .thenComparingLong(sized -> sized.get(0).size().cells())
                                .reversed())
                        .toList();
    }

    private void addRankings(List<List<Case>> bySize, Results results) {
        List<Case> main = bySize.get(0);
        add(RaceKind.MAIN, main);
        List<Case> onOtherJvms = where(cases, of -> !of.task().isOnOwnJvm());
        add(
                RaceKind.JVMS,
                where(
                        cases,
                        of -> onOtherJvms.stream().anyMatch(other -> of.equals(other) || of.equals(onOwnJvm(other)))));
        add(
                RaceKind.SPELLINGS,
                where(
                        cases,
                        of -> main.contains(onOwnJvm(of))
                                && Classic.of(of.contender()).isPresent()));
        List<String> ladder = results.ladder();
        bySize.stream()
                .filter(sized -> sized.stream().anyMatch(of -> ladder.contains(of.contender())))
                .limit(1)
                .forEach(sized -> {
                    Set<Task> tasks = Case.by(Case::task, where(sized, of -> ladder.contains(of.contender())))
                            .keySet();
                    List<String> beside = List.of(results.reference(), Contenders.DEFAULT);
                    add(
                            RaceKind.LADDER,
                            where(
                                    sized,
                                    of -> tasks.contains(of.task())
                                            && (ladder.contains(of.contender()) || beside.contains(of.contender()))));
                });
        Set<String> mainShapes = Case.by(Case::shape, main).keySet();
        for (List<Case> sized : bySize.subList(1, bySize.size())) {
            add(
                    RaceKind.CLICKS,
                    Case.by(Case::contender, sized).values().stream()
                            .filter(own -> own.get(0).task().isOnUserBoard()
                                    || Case.by(Case::shape, own).keySet().containsAll(mainShapes))
                            .flatMap(List::stream)
                            .toList());
        }
    }

    private void addSweeps(List<Case> main, String reference) {
        List<Case> classics = where(
                cases,
                of -> Contenders.CLASSICS.contains(of.contender())
                        && (clicks.contains(of) || of.task().is(Benchmark.EXPERT_BOARDS)));
        int most = Case.by(Case::task, classics).values().stream()
                .mapToInt(List::size)
                .max()
                .orElse(0);
        List<Case> onAll = Case.by(Case::task, classics).values().stream()
                .filter(onTask -> onTask.size() == most)
                .flatMap(List::stream)
                .toList();
        if (!main.containsAll(onAll)) {
            add(RaceKind.CLASSICS, onAll);
        }
        List<Case> grid =
                add(RaceKind.GRID, where(onAll, of -> of.task().density().isPresent()));
        for (List<Case> sized : Case.by(
                        Case::size, where(clicks, of -> of.task().density().isPresent()))
                .values()) {
            if (!grid.containsAll(sized)) {
                add(RaceKind.DENSITIES, sized);
            }
        }
        for (List<Case> shaped : Case.by(
                        Case::shape, where(clicks, of -> of.task().isPlainSquare()))
                .values()) {
            Map<String, List<Case>> byContender = Case.by(Case::contender, shaped);
            // A shape is not swept merely because a race without the reference had it at another size.
            if (byContender.getOrDefault(reference, shaped).size() > 1) {
                add(
                        RaceKind.SIZES,
                        byContender.values().stream()
                                .filter(own -> own.size() > 1)
                                .flatMap(List::stream)
                                .toList());
            }
        }
        add(
                RaceKind.BOARDS,
                where(
                        clicks,
                        of -> races.stream()
                                .noneMatch(race -> race.kind() != RaceKind.CLASSICS
                                        && race.cases().contains(of))));
    }

    private void addOtherBenchmarks() {
        List<Case> others = where(cases, of -> !of.task().is(Benchmark.LARGE_CLICK));
        List<Case> games = where(
                others,
                of -> cases.contains(of.with(Benchmark.EVERY_CLICK))
                        && (of.task().is(Benchmark.SET_UP) || of.task().is(Benchmark.EVERY_CLICK)));
        add(RaceKind.EVERY_OPENING, games);
        Case.by(of -> of.task().benchmark().className(), where(others, of -> !games.contains(of)))
                .values()
                .forEach(ofOneClass -> add(RaceKind.BENCHMARK, ofOneClass));
    }

    /** Returns the cases, or none if they are too few for such a race. */
    private List<Case> add(RaceKind kind, List<Case> some) {
        Lineup race = new Lineup(kind, some);
        if (!race.isAsked()) {
            return List.of();
        }
        races.add(race);
        return some;
    }

    private static Case onOwnJvm(Case of) {
        return of.task().on(Task.OWN_JVM).by(of.contender());
    }

    private static List<Case> where(List<Case> cases, Predicate<Case> wanted) {
        return cases.stream().filter(wanted).toList();
    }
}

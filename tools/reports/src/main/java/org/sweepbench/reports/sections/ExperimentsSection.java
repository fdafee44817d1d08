package org.sweepbench.reports.sections;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Ratios;

/** The pairs of benchmarks that differ in one thing, and so show what that thing costs. */
public final class ExperimentsSection {
    private record Experiment(String subject, Benchmark usual, Benchmark changed, String change) {}

    /** One contender on one board, under two benchmarks. */
    record Pair(Measurement first, Measurement second) {
        /** Every pair of which both sides were measured. */
        static List<Pair> allIn(Results results, Benchmark first, Benchmark second) {
            return results.cases(first).stream()
                    .flatMap(of -> results
                            .measurement(of)
                            .flatMap(one -> results.measurement(of.with(second)).map(other -> new Pair(one, other)))
                            .stream())
                    .toList();
        }
    }

    private static final List<Experiment> EXPERIMENTS = List.of(
            new Experiment(
                    "branches",
                    Benchmark.MANY_BOARDS,
                    Benchmark.ONE_BOARD,
                    "one board again and again, in place of many"),
            new Experiment(
                    "cache",
                    Benchmark.MANY_BOARDS,
                    Benchmark.EVICTED_BOARDS,
                    "the boards pushed out of the cache first"),
            new Experiment(
                    "allocation",
                    Benchmark.NEW_CELLS,
                    Benchmark.REUSED_CELLS,
                    "cells' objects used again, in place of new ones"),
            new Experiment(
                    "observer",
                    Benchmark.WITH_HOOKS,
                    Benchmark.WITHOUT_HOOKS,
                    "the playground's empty hooks taken out"));

    private ExperimentsSection() {}

    /** Returns the cases that it showed: those whose twin was measured too. */
    public static Set<Case> addTo(Page page, Results results) {
        Set<Case> shown = new HashSet<>();
        addFallingWalls(page, results, shown);
        Table table = Table.headed(3, "", "the change", "board", "before", "after", "effect on the time");
        for (Experiment experiment : EXPERIMENTS) {
            forEachPair(
                    results,
                    experiment.usual(),
                    experiment.changed(),
                    shown,
                    (usual, changed) -> table.add(
                            experiment.subject() + ", " + usual.of().contender(),
                            experiment.change(),
                            Figures.board(usual.of().task()),
                            Figures.timePerCell(usual),
                            Figures.timePerCell(changed),
                            Figures.ratio(Ratios.perCell(results, changed, usual))));
        }
        if (!table.isEmpty()) {
            page.heading(2, "Causes, by experiment");
            page.table("Each row changes one thing. A time is for one revealed cell.", table);
        }
        return shown;
    }

    private static void addFallingWalls(Page page, Results results, Set<Case> shown) {
        Table table = Table.headed(1, "board", "union-find", "search", "speed of union-find against the search");
        forEachPair(
                results,
                Benchmark.WALLS_BY_UNION_FIND,
                Benchmark.WALLS_BY_SEARCH,
                shown,
                (sets, search) -> table.add(
                        Figures.size(sets.of().task()),
                        Figures.timePerCell(sets),
                        Figures.timePerCell(search),
                        Figures.ratio(Ratios.of(results, search, sets))));
        if (!table.isEmpty()) {
            page.heading(2, "The question that union-find was made for");
            page.paragraph(
                    "Walls come down one by one, and after each we ask whether two open cells are connected. Its rival searches from both cells at once, and stops as soon as it knows.");
            page.table("The time for one wall and one question.", table);
        }
    }

    private static void forEachPair(
            Results results,
            Benchmark first,
            Benchmark second,
            Set<Case> shown,
            BiConsumer<Measurement, Measurement> show) {
        for (Pair pair : Pair.allIn(results, first, second)) {
            show.accept(pair.first(), pair.second());
            shown.addAll(List.of(pair.first().of(), pair.second().of()));
        }
    }
}

package org.sweepbench.reports.sections;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Ratios;

/** The idle observer's control, and whatever else has no section of its own. */
public final class SpecialSections {
    private static final Set<Benchmark> SHOWN_ELSEWHERE = Set.of(
            Benchmark.LARGE_CLICK,
            Benchmark.EXPERT_BOARDS,
            Benchmark.LARGE_BOARD,
            Benchmark.SET_UP,
            Benchmark.EVERY_CLICK);

    private SpecialSections() {}

    public static void addTo(Page page, Results results) {
        addTheRest(page, results, addObserverCost(page, results));
    }

    /** Returns the cases that it showed: those whose twin was measured too. */
    private static Set<Case> addObserverCost(Page page, Results results) {
        Table table = Table.headed(1, "", "with hooks", "without", "time with ÷ time without");
        Set<Case> shown = new HashSet<>();
        for (Case of : results.cases(Benchmark.WITH_HOOKS)) {
            Measurement with = results.measurement(of).orElse(null);
            Measurement without =
                    results.measurement(of.with(Benchmark.WITHOUT_HOOKS)).orElse(null);
            if (with != null && without != null) {
                table.add(
                        Figures.board(of.task()),
                        Figures.timeWithError(with),
                        Figures.timeWithError(without),
                        Figures.ratio(Ratios.of(results, with, without)));
                shown.addAll(List.of(with.of(), without.of()));
            }
        }
        if (!table.isEmpty()) {
            page.heading(2, "The idle observer");
            page.paragraph(Contenders.REFERENCE + " races a copy of itself that has none of the playground's hooks.");
            page.table(table);
        }
        return shown;
    }

    private static void addTheRest(Page page, Results results, Set<Case> shown) {
        Table table = Table.headed(
                3,
                "benchmark",
                "contender",
                "board",
                "time",
                "for each cell",
                "against the first, by the cell",
                "allocated");
        Map<String, Measurement> firsts = new HashMap<>();
        for (Measurement measured : results.measurements()) {
            Case of = measured.of();
            if (!SHOWN_ELSEWHERE.contains(of.task().benchmark()) && !shown.contains(of)) {
                Measurement first = firsts.putIfAbsent(of.task().benchmark().name() + of.shape(), measured);
                String ratio = first == null
                        ? ""
                        : Figures.ratio(Ratios.of(results, measured, first)
                                .times(first.cells().orElse(1)
                                        / measured.cells().orElse(1)));
                table.add(
                        of.task().benchmark().name(),
                        of.contender(),
                        Figures.board(of.task()),
                        Figures.timeWithError(measured),
                        Figures.timePerCell(measured),
                        ratio,
                        Figures.allocated(measured));
            }
        }
        if (!table.isEmpty()) {
            page.heading(2, "Special-purpose benchmarks");
            page.table(table);
        }
    }
}

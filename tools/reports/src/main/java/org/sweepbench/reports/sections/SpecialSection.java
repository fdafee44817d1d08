package org.sweepbench.reports.sections;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Ratios;

/** Whatever has no section of its own. */
public final class SpecialSection {
    private static final Set<Benchmark> SHOWN_ELSEWHERE = Set.of(
            Benchmark.LARGE_CLICK,
            Benchmark.EXPERT_BOARDS,
            Benchmark.LARGE_BOARD,
            Benchmark.SET_UP,
            Benchmark.EVERY_CLICK);

    private SpecialSection() {}

    public static void addTo(Page page, Results results, Set<Case> shown) {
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
                String ratio = first == null ? "" : Figures.ratio(Ratios.perCell(results, measured, first));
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
            page.table("The time for one operation.", table);
        }
    }
}

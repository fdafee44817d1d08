package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.MemoryChart;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** The answer to the project's question: how the four classic algorithms rank, in time and in memory, and what breaks. */
public final class ClassicsSection {
    private ClassicsSection() {}

    public static void addTo(Page page, Race race) {
        List<String> ranked =
                race.finishers().stream().filter(Contenders.CLASSICS::contains).toList();
        if (ranked.size() < 2) {
            return;
        }
        page.heading(2, "The classic algorithms");
        page.lead("For one click, on " + RaceText.boards(race) + ", " + ranking(race, ranked) + ".", sizing(race));
        List<String> byPeak = MemorySection.byPeak(race, ranked);
        if (byPeak.size() > 1) {
            page.lead(
                    byPeak.get(0) + " needs the least memory, and " + byPeak.get(byPeak.size() - 1) + " the most.",
                    recursion(race, ranked));
            page.chart("memory", "The classics' peak memory and garbage", width -> MemoryChart.of(race, byPeak, width));
        } else {
            page.paragraph(
                    ("This run has no peak memory. Garbage is no guide to that, and leaves out recursion's stack. "
                                    + recursion(race, ranked))
                            .strip());
        }
        Table table = Table.headed(1, "", "mean time", "speed against " + race.reference())
                .and(MemorySection.COLUMNS, title -> title);
        ranked.forEach(classic -> table.add(
                        classic,
                        Figures.time(race.meanTime(classic).orElseThrow()),
                        RaceText.meanSpeedUp(race, classic, race.reference()))
                .and(MemorySection.cells(race, classic), cell -> cell));
        page.table("The classics. A time is the geometric mean over the boards, and memory is the most on any.", table);
    }

    /** Each is set against the next. The order of the means decides nothing that their interval leaves open. */
    private static String ranking(Race race, List<String> ranked) {
        List<String> steps = new ArrayList<>();
        for (int i = 1; i < ranked.size(); i++) {
            Estimate lead = race.meanSpeedUp(ranked.get(i - 1), ranked.get(i)).orElseThrow();
            steps.add((i == 1 ? ranked.get(0) : "which")
                    + (lead.differsFromOne()
                            ? " is " + Figures.number(lead.value()) + " times as fast as "
                            : lead.isTie() ? " ties with " : " cannot be told from ")
                    + ranked.get(i));
        }
        return String.join(", ", steps);
    }

    private static String sizing(Race race) {
        return race.meanTime(Contenders.RECURSION_ALONE)
                .map(time ->
                        "The time of dfs-recursive includes sizing and making its stack. Without that, as recursion-alone, it takes "
                                + Figures.time(time) + ".")
                .orElse("");
    }

    private static String recursion(Race race, List<String> ranked) {
        if (!ranked.contains(Contenders.RECURSION)) {
            return "";
        }
        String depth = race.commonTasks().stream()
                .flatMap(task ->
                        race
                                .results()
                                .counts(task.by(Contenders.RECURSION))
                                .map(RunFacts.Counts::peakFrontier)
                                .stream())
                .max(Comparator.naturalOrder())
                .map(calls -> "Recursion's calls nest up to " + Figures.count(calls) + " deep. ")
                .orElse("");
        return (depth
                        + race.results()
                                .overflowSide()
                                .map(side ->
                                        "On a default stack, it overflows on an open " + side + "×" + side + " board.")
                                .orElse(""))
                .strip();
    }
}

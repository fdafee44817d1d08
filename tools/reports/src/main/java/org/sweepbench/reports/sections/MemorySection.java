package org.sweepbench.reports.sections;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Case;
import org.sweepbench.results.RunLog.Counts;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Footprint;
import org.sweepbench.results.stats.Race;

/** Every contender's memory, and its exact counts. */
final class MemorySection {
    private MemorySection() {}

    static void addTo(Page page, Race race) {
        List<String> onTheHeap =
                race.contenders().stream().filter(Footprint::appliesTo).toList();
        Table<String> memory = withMemory(Table.named(onTheHeap), race).withoutBlankRows();
        Table<String> counts = Table.named(race.contenders())
                .figures(race.tasks(), Task::shape, (name, task) -> work(race, task.by(name)))
                .withoutBlankRows();
        if (memory.isEmpty() && counts.isEmpty()) {
            return;
        }
        page.heading(3, "Memory and work");
        List<String> byPeak = race.contenders().stream()
                .filter(name -> race.footprint(name).peak().isPresent())
                .sorted(Comparator.comparingDouble(
                        name -> race.footprint(name).peak().orElseThrow()))
                .toList();
        if (!byPeak.isEmpty()) {
            page.chart(
                    "memory", "Every contender's peak memory and garbage", width -> Charts.memory(race, byPeak, width));
        }
        page.table("The most memory for one click, on " + RaceText.boards(race) + ".", memory);
        page.table(
                "Peak memory on each board.",
                Table.named(byPeak).figures(race.tasks(), Task::shape, (name, task) -> peak(race, task.by(name))));
        page.table(
                "Exact counts: the reads for each revealed cell, and the most cells, calls, sets or ranges that were held at once.",
                counts);
        notes(race).forEach(page::paragraph);
    }

    /** Adds the columns of memory to a table of contenders. */
    static Table<String> withMemory(Table<String> table, Race race) {
        return table.figures("peak memory", name -> race.footprint(name).peak(), Figures::peak)
                .figures("garbage", name -> race.footprint(name).garbage(), Figures::bytes)
                .figures("collecting", name -> race.footprint(name).gcShare(), Figures::percent);
    }

    private static String peak(Race race, Case of) {
        return race.results()
                .counts(of)
                .map(Counts::peakBytes)
                .map(Figures::peak)
                .orElse("");
    }

    private static String work(Race race, Case of) {
        Optional<Counts> counts = race.results().counts(of);
        double opened = Math.max(1, counts.map(Counts::opened).orElse(1L));
        StringJoiner work = new StringJoiner(", ");
        counts.map(Counts::reads).ifPresent(reads -> work.add(Figures.number(reads / opened) + " reads"));
        counts.map(Counts::peakFrontier).ifPresent(held -> work.add(Figures.count(held) + " held"));
        return work.toString();
    }

    private static List<String> notes(Race race) {
        return race.contenders().stream()
                .flatMap(contender -> race.tasks().stream()
                        .flatMap(task -> race.results().counts(task.by(contender)).map(Counts::note).stream())
                        .map(note -> contender + " " + note + "."))
                .distinct()
                .toList();
    }
}

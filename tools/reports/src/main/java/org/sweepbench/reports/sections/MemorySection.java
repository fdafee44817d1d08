package org.sweepbench.reports.sections;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.MemoryChart;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Footprint;
import org.sweepbench.results.stats.Race;

/** Every contender's memory, and its exact counts. */
final class MemorySection {
    static final List<String> COLUMNS = List.of("peak memory", "garbage", "collecting");

    private MemorySection() {}

    static void addTo(Page page, Race race) {
        Table memory = Table.headed(1, "").and(COLUMNS, title -> title);
        List<String> measured = race.contenders().stream()
                .filter(name -> Footprint.appliesTo(name)
                        && !String.join("", cells(race, name)).isEmpty())
                .toList();
        measured.forEach(name -> memory.add(name).and(cells(race, name), cell -> cell));
        Table counts = Table.grid(
                race,
                race.contenders(),
                Task::shape,
                (name, task) -> race.results()
                        .counts(task.by(name))
                        .map(MemorySection::work)
                        .orElse(""));
        if (memory.isEmpty() && counts.isEmpty()) {
            return;
        }
        page.heading(3, "Memory and work");
        List<String> byPeak = race.contenders().stream()
                .filter(name -> footprint(race, name).peak().isPresent())
                .sorted(Comparator.comparingDouble(
                        name -> footprint(race, name).peak().orElseThrow()))
                .toList();
        if (!byPeak.isEmpty()) {
            page.chart(
                    "memory",
                    "Every contender's peak memory and garbage",
                    width -> MemoryChart.of(race, byPeak, width));
        }
        page.table("The most memory for one click, on " + RaceText.boards(race) + ".", memory);
        page.table(
                "Peak memory on each board.",
                Table.grid(
                        race,
                        byPeak,
                        Task::shape,
                        (name, task) -> Figures.orBlank(
                                Footprint.of(race.results(), name, List.of(task))
                                        .peak(),
                                Figures::peak)));
        page.table(
                "Exact counts: the reads for each revealed cell, and the most cells, calls, sets or ranges that were held at once.",
                counts);
        notes(race).forEach(page::paragraph);
    }

    private static Footprint footprint(Race race, String contender) {
        return Footprint.of(
                race.results(), contender, race.commonTasks().isEmpty() ? race.tasks() : race.commonTasks());
    }

    /** A cell for each of the {@link #COLUMNS}. */
    static List<String> cells(Race race, String contender) {
        Footprint footprint = footprint(race, contender);
        return List.of(
                Figures.orBlank(footprint.peak(), Figures::peak),
                Figures.orBlank(footprint.garbage(), Figures::bytes),
                Figures.orBlank(footprint.gcShare(), Figures::percent));
    }

    private static String work(RunLog.Counts counts) {
        return Stream.of(
                        Optional.ofNullable(counts.reads())
                                .map(reads -> Figures.number((double) reads
                                                / Math.max(1, Objects.requireNonNullElse(counts.opened(), 1L)))
                                        + " reads"),
                        Optional.ofNullable(counts.peakFrontier()).map(held -> Figures.count(held) + " held"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
    }

    private static List<String> notes(Race race) {
        return race.contenders().stream()
                .flatMap(contender -> race.tasks().stream()
                        .flatMap(task -> race.results().counts(task.by(contender)).map(RunLog.Counts::note).stream())
                        .map(note -> contender + " " + note + "."))
                .distinct()
                .toList();
    }
}

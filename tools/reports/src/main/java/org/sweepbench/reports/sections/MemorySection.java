package org.sweepbench.reports.sections;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Case;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** What a large click allocates, and its exact counts. */
public final class MemorySection {
    private MemorySection() {}

    public static void addTo(Page page, Race race) {
        Table allocated = table(race, of -> race.results().measurement(of).map(Figures::allocated));
        Table frontier = counts(
                race, counts -> Optional.ofNullable(counts.peakFrontier()).map(Figures::count));
        Table reads = counts(race, MemorySection::reads);
        List<String> notes = notes(race);
        if (allocated.isEmpty() && frontier.isEmpty() && reads.isEmpty() && notes.isEmpty()) {
            return;
        }
        page.heading(2, "Memory and exact counts, " + RaceText.boards(race));
        String heap = "This is the Java heap alone. It misses recursion's stack, and any native memory.";
        addTable(page, "Bytes allocated by a click", heap, allocated);
        addTable(page, "Peak queue, stack or recursion depth", noteOnPeaks(race), frontier);
        String exact = "These counts are exact, and the same on every machine.";
        addTable(page, "Cells read", exact + " In brackets are the reads for each revealed cell.", reads);
        notes.forEach(page::paragraph);
    }

    private static void addTable(Page page, String heading, String note, Table table) {
        if (!table.isEmpty()) {
            page.heading(3, heading);
            page.paragraph(note);
            page.table(table);
        }
    }

    private static Optional<String> reads(RunFacts.Counts counts) {
        return Optional.ofNullable(counts.reads())
                .map(reads -> Figures.count(reads)
                        + (counts.opened() == 0 ? "" : " (" + Figures.number((double) reads / counts.opened()) + ")"));
    }

    private static List<String> notes(Race race) {
        return race.contenders().stream()
                .flatMap(contender -> race.tasks().stream()
                        .flatMap(task -> race.results().counts(task.by(contender)).map(RunFacts.Counts::note).stream())
                        .map(note -> contender + " " + note + "."))
                .distinct()
                .toList();
    }

    private static String noteOnPeaks(Race race) {
        String overflow = " Without the large stack that dfs-recursive is given, plain recursion overflows on an open ";
        return "The unit is a cell for the searches, a set for union-find, and a range or a batch of seeds for the tuned strategies."
                + (Contenders.all().containsAll(race.contenders())
                        ? ""
                        : " Of your own solution, only a recursion's depth is known.")
                + race.results()
                        .overflowSide()
                        .map(side -> overflow + side + "×" + side + " field in a cold JVM.")
                        .orElse("");
    }

    private static Table counts(Race race, Function<RunFacts.Counts, Optional<String>> format) {
        return table(race, of -> race.results().counts(of).flatMap(format));
    }

    private static Table table(Race race, Function<Case, Optional<String>> cell) {
        return Table.grid(
                race,
                race.contenders(),
                Task::shape,
                (name, task) -> cell.apply(task.by(name)).orElse(""));
    }
}

package org.sweepbench.reports.sections;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** What a large click allocates, and its exact counts. */
public final class MemorySection {
    private MemorySection() {}

    public static void addTo(Page page, Race race) {
        Table allocated = Table.grid(
                race.contenders(),
                race.tasks(),
                Task::shape,
                (contender, task) -> Table.plain(
                        race.at(contender, task).map(Figures::allocated).orElse("")));
        Table frontier = counts(
                race, counts -> Optional.ofNullable(counts.peakFrontier()).map(Figures::count));
        Table reads = counts(race, MemorySection::reads);
        List<String> notes = notes(race);
        if (allocated.isEmpty() && frontier.isEmpty() && reads.isEmpty() && notes.isEmpty()) {
            return;
        }
        page.heading(2, "Memory and exact counts, " + RaceText.boards(race));
        if (!allocated.isEmpty()) {
            page.heading(3, "Bytes allocated by a click");
            page.paragraph("This is the Java heap alone. It misses recursion's stack, and any native memory.");
            page.table(allocated);
        }
        if (!frontier.isEmpty()) {
            page.heading(3, "Peak queue, stack or recursion depth");
            page.paragraph(
                    "The unit is a cell for the searches, a set for union-find, and a range or a batch of seeds for the tuned strategies."
                            + (race.contenders().stream().allMatch(Contenders.all()::contains)
                                    ? ""
                                    : " Of your own solution, only a recursion's depth is known.")
                            + overflow(race.results()));
            page.table(frontier);
        }
        if (!reads.isEmpty()) {
            page.heading(3, "Cells read");
            page.paragraph(
                    "These counts are exact, and the same on every machine. In brackets are the reads for each revealed cell.");
            page.table(reads);
        }
        notes.forEach(page::paragraph);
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

    private static String overflow(Results results) {
        return results.overflowSide()
                .map(side ->
                        " Without the large stack that dfs-recursive is given, plain recursion overflows on an open "
                                + side + "×" + side + " field in a cold JVM.")
                .orElse("");
    }

    private static Table counts(Race race, Function<RunFacts.Counts, Optional<String>> format) {
        return Table.grid(
                race.contenders(),
                race.tasks(),
                Task::shape,
                (contender, task) -> Table.plain(race.results()
                        .counts(task.by(contender))
                        .flatMap(format)
                        .orElse("")));
    }
}

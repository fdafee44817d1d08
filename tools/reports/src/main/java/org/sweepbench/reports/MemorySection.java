package org.sweepbench.reports;

import java.util.function.Function;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** What a large click allocates, and its exact counts. */
final class MemorySection {
    private MemorySection() {}

    static void addTo(Page page, Race race) {
        Table allocated = Table.grid(
                race.contenders(),
                race.tasks(),
                Task::shape,
                (contender, task) -> Table.plain(
                        race.at(contender, task).map(Figures::allocated).orElse("")));
        Table frontier = counts(race, counts -> Figures.count(counts.peakFrontier()));
        if (allocated.isEmpty() && frontier.isEmpty()) {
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
                            + overflow(race.results()));
            page.table(frontier);
            page.heading(3, "Cells read");
            page.paragraph(
                    "These counts are exact, and the same on every machine. In brackets are the reads for each revealed cell.");
            page.table(counts(
                    race,
                    counts -> Figures.count(counts.reads())
                            + (counts.opened() == 0
                                    ? ""
                                    : " (" + Figures.number((double) counts.reads() / counts.opened()) + ")")));
        }
    }

    private static String overflow(Results results) {
        return results.overflowSide()
                .map(side ->
                        " Without the large stack that dfs-recursive is given, plain recursion overflows on an open "
                                + side + "×" + side + " field in a cold JVM.")
                .orElse("");
    }

    private static Table counts(Race race, Function<RunFacts.Counts, String> format) {
        return Table.grid(
                race.contenders(),
                race.tasks(),
                Task::shape,
                (contender, task) -> Table.plain(
                        race.results().counts(task.by(contender)).map(format).orElse("")));
    }
}

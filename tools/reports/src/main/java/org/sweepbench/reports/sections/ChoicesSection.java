package org.sweepbench.reports.sections;

import java.util.List;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** The effect of each of a search's two choices, from the four solutions in {@code examples/choices}. */
public final class ChoicesSection {
    /** Two solutions that differ in one choice. */
    private record Change(String what, String from, String to) {}

    private static final List<Change> CHANGES = List.of(
            new Change("a stack in place of a queue, with objects", "QueueOfObjects", "StackOfObjects"),
            new Change("a stack in place of a queue, with ints", "QueueOfInts", "StackOfInts"),
            new Change("ints in place of objects, in a queue", "QueueOfObjects", "QueueOfInts"),
            new Change("ints in place of objects, in a stack", "StackOfObjects", "StackOfInts"));

    private ChoicesSection() {}

    /** A sentence for each change whose two solutions were raced. */
    public static List<String> effects(Race race) {
        return CHANGES.stream()
                .flatMap(change -> race
                        .meanSpeedUp(change.from(), change.to())
                        .map(mean -> "Using " + change.what() + ", " + Figures.inWords(mean) + ".")
                        .stream())
                .toList();
    }

    public static void addTo(Page page, Race race) {
        Table table = Table.headed(1, "", "mean").and(race.tasks(), Task::shape);

        for (Change change : CHANGES) {
            race.meanSpeedUp(change.from(), change.to())
                    .ifPresent(mean -> table.add(change.what(), Figures.ratio(mean))
                            .and(race.tasks(), task -> RaceText.speedUp(race, change.from(), change.to(), task)));
        }
        if (!table.isEmpty()) {
            page.heading(2, "Queue or stack, objects or ints");
            page.paragraph(String.join(" ", effects(race)));
            page.table("The time after each change, over the time before. Below 1, the change is a gain.", table);
        }
    }
}

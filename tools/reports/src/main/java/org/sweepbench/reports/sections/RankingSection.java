package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Lead.Standing;
import org.sweepbench.results.stats.Race;

/** One click on some boards of one size, or on a user's: the ranking, and the times and ratios by board. */
public final class RankingSection {
    private static final int MOST_SHAPES_ON_A_TERMINAL = 8;

    private RankingSection() {}

    static void addTo(Page page, Race race) {
        RaceSections.start(
                page,
                "One click, " + RaceText.boards(race),
                "Each contender clicks the largest opening of each board. Speeds are taken against a reference, "
                        + race.reference() + ".",
                race);
        boolean isMain = race.kind() == RaceKind.MAIN;
        if (isMain && !race.commonTasks().isEmpty()) {
            page.chart(
                    "summary",
                    "Speed relative to " + race.reference() + ", over " + RaceText.boards(race),
                    width -> Charts.summary(race, race.overall().finishers(), width));
            page.chart("shapes", "Time for a click, by shape", width -> Charts.byShape(race, width));
        }
        if (!race.commonTasks().isEmpty()) {
            page.table(
                    "The ranking. A time is the geometric mean over the boards: the reference's, divided by the speed.",
                    summary(race));
            addNotesOnContenders(page, race);
            page.table(
                    "Time for a click.",
                    Table.grid(race, race.ranked(), Task::shape, (name, task) -> RaceText.time(race, name, task)));
            addRatios(page, race);
            HeadToHeadSection.addTo(page, race);
        }
        if (isMain || Race.main(race.results()).tasks().isEmpty()) {
            MemorySection.addTo(page, race);
        }
    }

    static void addRatios(Page page, Race race) {
        List<String> others = race.contenders().stream()
                .filter(name -> !race.isStrategy(name))
                .toList();
        page.table(
                "Speed against " + race.reference()
                        + ", on each board. Bold marks the fastest strategy, and any that it is not ahead of."
                        + (others.isEmpty()
                                ? ""
                                : " Only a strategy that a caller can choose for an int[][] counts, which leaves out "
                                        + RaceText.list(others) + "."),
                Table.grid(
                        race.ranked(),
                        race.tasks(),
                        Task::shape,
                        (name, task) -> RaceText.speedUp(race, name, race.reference(), task),
                        task -> race.on(task).leaders(race::isStrategy)));
    }

    /** Each contender's geometric mean over the boards. */
    private static Table summary(Race race) {
        List<String> others = Stream.of(race.reference(), Race.FASTEST_PEER, Contenders.FLOOR)
                .filter(name -> race.overall().time(name).isPresent())
                .distinct()
                .toList();
        Table table = Table.headed(1, "", "mean time").and(others, other -> "speed against " + other);
        race.ranked()
                .forEach(name -> table.add(name, RaceText.meanTime(race, name))
                        .and(others, other -> RaceText.meanSpeedUp(race, name, other)));
        return table;
    }

    /** The ranking for a terminal: with each shape's time, unless there are too many for a line. */
    public static Table ranking(Race race) {
        List<Task> shown = race.tasks().size() <= MOST_SHAPES_ON_A_TERMINAL ? race.tasks() : List.of();
        Table table = Table.headed(2, "", "", "vs " + race.reference()).and(shown, Task::shape);
        Function<Measurement, String> time = one -> Figures.time(one.nanos()) + Figures.settlingMark(one);
        List<String> placed = race.overall().finishers().stream()
                .filter(name -> !name.equals(Contenders.FLOOR))
                .toList();
        long ahead = 0;
        for (String contender :
                race.ranked()) { // Only those that are ahead of a contender push it down, so level ones share a place.
            ahead = Math.max(
                    ahead,
                    placed.stream()
                            .filter(other -> race.overall().is(other, Standing.AHEAD, contender))
                            .count());
            String place =
                    placed.contains(contender) && !race.results().isProvisional() ? Long.toString(1 + ahead) : "-";
            table.add(place, contender, RaceText.meanSpeedUp(race, contender, race.reference()))
                    .and(shown, task -> RaceText.cell(race, contender, task, time));
        }
        return table;
    }

    public static Optional<String> noteOnThreads(Race race) {
        List<Task> alone = race.withoutThreads();
        String where = alone.size() == race.tasks().size()
                ? "here"
                : "on " + RaceText.list(alone.stream().map(Task::shape).toList());
        return alone.isEmpty()
                ? Optional.empty()
                : Optional.of("parallel starts no thread " + where + ", so it is adaptive.");
    }

    private static void addNotesOnContenders(Page page, Race race) {
        List<String> notes = new ArrayList<>();
        if (race.contenders().contains(Contenders.PACKED)) {
            notes.add("packed clicks a board that is already packed"
                    + race.tasks().stream()
                            .flatMap(task ->
                                    race
                                            .results()
                                            .measurement(
                                                    task.with(Benchmark.SET_UP).by(Contenders.PACKED))
                                            .stream())
                            .findFirst()
                            .map(packing -> "; packing "
                                    + whatIsPacked(packing.of().task()) + " takes " + Figures.timeWithError(packing))
                            .orElse("")
                    + ".");
        }
        race.contenders().stream()
                .filter(race.results()::hasOwnLayout)
                .forEach(name -> notes.add(name + " has a layout of its own, and its time leaves out making that."));
        noteOnThreads(race).ifPresent(notes::add);
        List<String> small =
                race.tasks().stream().filter(Task::isLearnable).map(Task::shape).toList();
        if (!small.isEmpty()) {
            notes.add((race.tasks().size() == 1 ? "Your board" : "A small board (" + String.join(", ", small) + ")")
                    + " is clicked again and again, so the processor can learn it. A first click may take longer.");
        }
        if (!notes.isEmpty()) {
            page.paragraph(String.join(" ", notes));
        }
    }

    private static String whatIsPacked(Task task) {
        return task.isOnUserBoard()
                ? "the int[][] of " + Figures.board(task) + " first"
                : "an int[][] of this size first, with its numbers checked,";
    }
}

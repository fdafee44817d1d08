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
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** The main race: the ranking, and the times and ratios by shape. */
public final class LargeClickSection {
    private static final int MOST_SHAPES_ON_A_TERMINAL = 8;

    private LargeClickSection() {}

    public static void addTo(Page page, Race race) {
        page.heading(2, "One click, " + RaceText.boards(race));
        page.chart(
                "summary",
                "Speed relative to " + race.reference() + ", over " + RaceText.boards(race),
                width -> Charts.summary(race, race.finishers(), width));
        page.table("The ranking. A time is the geometric mean over the boards.", summary(race));
        addNotesOnContenders(page, race);
        page.chart("shapes", "Time for a click, by shape", width -> Charts.byShape(race, width));
        addTimes(page, race);
        if (race.tasks().size() > 1) {
            addRatios(page, race);
        }
    }

    static void addTimes(Page page, Race race) {
        page.table(
                "Time for a click. Bold marks the fastest strategy on a board, and any that ties with it.",
                Table.grid(
                        race.ranked(),
                        race.tasks(),
                        Task::shape,
                        (name, task) -> RaceText.time(race, name, task),
                        race::winners));
    }

    static void addRatios(Page page, Race race) {
        page.table(
                "Speed against " + race.reference() + ", on each board.",
                Table.grid(
                        race.ranked(),
                        race.tasks(),
                        Task::shape,
                        (name, task) -> RaceText.speedUp(race, name, race.reference(), task),
                        race::winners));
    }

    /** Each contender's geometric mean over the shapes. */
    static Table summary(Race race) {
        List<String> others = Stream.of(race.reference(), Race.FASTEST_PEER)
                .filter(contender -> race.meanSpeedUp(contender, contender).isPresent())
                .distinct()
                .toList();
        List<String> floor = race.meanTime(Contenders.FLOOR).isPresent() ? List.of(Contenders.FLOOR) : List.of();
        Table table = Table.headed(1, "", "mean time")
                .and(others, other -> "speed against " + other)
                .and(floor, name -> "time ÷ " + name);
        for (String contender : race.ranked()) {
            table.add(contender, race.meanTime(contender).map(Figures::time).orElse("did not finish every shape"))
                    .and(others, other -> RaceText.meanSpeedUp(race, contender, other))
                    .and(
                            floor,
                            name -> race.meanSpeedUp(name, contender)
                                    .map(ratio -> Figures.number(ratio.value()))
                                    .orElse(""));
        }
        return table;
    }

    /** The ranking for a terminal: with each shape's time, unless there are too many for a line. */
    public static Table ranking(Race race) {
        List<Task> shown = race.tasks().size() <= MOST_SHAPES_ON_A_TERMINAL ? race.tasks() : List.of();
        Table table = Table.headed(2, "", "", "vs " + race.reference()).and(shown, Task::shape);
        Function<Measurement, String> time = one -> Figures.time(one.nanos()) + Figures.settlingMark(one);
        int rank = 0;
        for (String contender : race.ranked()) {
            Optional<Estimate> mean = race.meanSpeedUp(contender, race.reference());
            String place = mean.isEmpty() || contender.equals(Contenders.FLOOR) ? "-" : Integer.toString(++rank);
            table.add(place, contender, RaceText.meanSpeedUp(race, contender, race.reference()))
                    .and(shown, task -> RaceText.cell(race, contender, task, time));
        }
        return table;
    }

    /** A row for each task, with each contender's speed against the reference. Where it has none, the cell is its time. */
    static Table byBoard(Race race) {
        Table table = Table.headed(1, "").and(race.contenders(), name -> name);
        for (Task task : race.tasks()) {
            table.add(Figures.board(task))
                    .and(
                            race.contenders(),
                            name -> name.equals(race.reference())
                                            || race.at(race.reference(), task).isEmpty()
                                    ? RaceText.time(race, name, task)
                                    : RaceText.speedUp(race, name, race.reference(), task));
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
                            .flatMap(task -> race.at(Contenders.PACKED, task.with(Benchmark.SET_UP)).stream())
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

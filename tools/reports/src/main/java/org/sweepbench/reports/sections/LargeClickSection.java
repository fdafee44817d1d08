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
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** One click on a large board: the ranking, and the times and ratios by shape. */
public final class LargeClickSection {
    private LargeClickSection() {}

    public static void addTo(Page page, Race race) {
        page.heading(2, "One click on a large board");
        page.chart(
                "summary",
                "Speed relative to " + race.reference() + ", over " + RaceText.boards(race),
                width -> Charts.summary(race, race.finishers(), width));
        page.table(summary(race));
        addNotesOnContenders(page, race);

        page.heading(3, "Speed relative to " + race.reference() + ", by shape");
        page.paragraph("Bold marks the fastest strategy on a shape, and any that ties with it.");
        page.table(ratios(race, Task::shape));
        page.heading(3, "Time for a click");
        page.chart("shapes", "Time for a click, by shape", width -> Charts.byShape(race, width));
        page.table(times(race, Task::shape));
        Table perCell = Table.grid(
                race.ranked(),
                race.tasks(),
                Task::shape,
                (contender, task) -> Table.plain(RaceText.cell(race, contender, task, Figures::timePerCell)));
        if (!perCell.isEmpty()) {
            page.heading(3, "Time for each revealed cell");
            page.table(perCell);
        }
    }

    /** Each contender's geometric mean over the shapes. */
    static Table summary(Race race) {
        List<String> others = Stream.of(race.reference(), Race.FASTEST_PEER)
                .filter(contender -> race.meanSpeedUp(contender, contender).isPresent())
                .distinct()
                .toList();
        boolean floor = race.meanSpeedUp(Contenders.FLOOR, Contenders.FLOOR).isPresent();
        List<String> header = new ArrayList<>(List.of("", "mean time"));
        others.forEach(other -> header.add("speed against " + other));
        if (floor) {
            header.add("time ÷ floor");
        }
        Table table = Table.headed(1, header.stream());
        for (String contender : race.ranked()) {
            List<String> cells = new ArrayList<>(List.of(contender, meanTime(race, contender)));
            others.forEach(other -> cells.add(RaceText.meanSpeedUp(race, contender, other)));
            if (floor) {
                cells.add(race.meanSpeedUp(Contenders.FLOOR, contender)
                        .map(ratio -> Figures.number(ratio.value()))
                        .orElse(""));
            }
            table.add(cells.stream());
        }
        return table;
    }

    /** The ranking with each shape's time, narrow enough for a terminal. */
    public static Table ranking(Race race) {
        Table table = Table.headed(
                2,
                Stream.concat(
                        Stream.of("", "", "vs " + race.reference()),
                        race.tasks().stream().map(Task::shape)));
        int rank = 0;
        for (String contender : race.ranked()) {
            Optional<Estimate> mean = race.meanSpeedUp(contender, race.reference());
            String place = mean.isEmpty() || contender.equals(Contenders.FLOOR) ? "-" : Integer.toString(++rank);
            table.add(Stream.concat(
                    Stream.of(place, contender, RaceText.meanSpeedUp(race, contender, race.reference())),
                    race.tasks().stream()
                            .map(task -> RaceText.cell(
                                    race,
                                    contender,
                                    task,
                                    measured -> Figures.time(measured.nanos()) + Figures.settlingMark(measured)))));
        }
        return table;
    }

    static Table times(Race race, Function<Task, String> title) {
        return Table.grid(
                race.ranked(),
                race.tasks(),
                title,
                (contender, task) -> new Table.Entry(
                        RaceText.cell(race, contender, task, Figures::timeWithError),
                        race.winners(task).contains(contender)));
    }

    static Table ratios(Race race, Function<Task, String> title) {
        return Table.grid(
                race.ranked(),
                race.tasks(),
                title,
                (contender, task) -> new Table.Entry(
                        RaceText.speedUp(race, contender, race.reference(), task),
                        race.winners(task).contains(contender)));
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

    private static String meanTime(Race race, String contender) {
        return race.meanTime(contender).map(Figures::time).orElse("did not finish every shape");
    }

    private static void addNotesOnContenders(Page page, Race race) {
        List<String> notes = new ArrayList<>(List.of("Means are geometric, over " + RaceText.boards(race) + "."));
        if (race.contenders().contains(Contenders.PACKED)) {
            notes.add("packed clicks a board that is already packed"
                    + race.tasks().stream()
                            .flatMap(task -> race.at(Contenders.PACKED, task.with(Benchmark.SET_UP)).stream())
                            .findFirst()
                            .map(packing -> "; packing an int[][] of this size first, with its numbers checked, takes "
                                    + Figures.timeWithError(packing))
                            .orElse("")
                    + ".");
        }
        noteOnThreads(race).ifPresent(notes::add);
        if (race.tasks().stream().anyMatch(Task::isLearnable)) {
            notes.add(
                    "Your board is clicked again and again, so the processor can learn it. A first click may take longer.");
        }
        page.paragraph(String.join(" ", notes));
    }
}

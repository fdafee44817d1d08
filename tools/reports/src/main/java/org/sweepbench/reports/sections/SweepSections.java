package org.sweepbench.reports.sections;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.ClassicsCharts;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Scaling;

/** The races over many boards: by size, by density, by both, and on boards that have nothing in common. */
final class SweepSections {
    private SweepSections() {}

    static void addGrid(Page page, Race race) {
        RaceSections.start(
                page,
                "The classics, by size and density",
                "Which classic is the fastest on small boards, from no mines to as many as a real game has?",
                race);
        Race classics = race.where(
                of -> ClassicsSection.oneForEachClassic(race.contenders()).contains(of.contender()));
        if (classics.contenders().size() > 1) {
            page.chart(
                    "trade-off",
                    "The fastest classic, by board size and mine density",
                    width -> ClassicsCharts.tradeOff(classics, width));
        }
        addTable(page, race, race.tasks());
    }

    static void addSizes(Page page, Race race) {
        String shape = race.tasks().get(0).shape();
        List<Task> tasks = race.tasks().stream()
                .sorted(Comparator.comparingLong(task -> task.size().cells()))
                .toList();
        RaceSections.start(
                page,
                "Time against size, on " + shape,
                "How does a click's time grow with the board? The exponent is the fitted slope of log time on log cells, so time that is linear in the cells has an exponent of 1.",
                race);
        if (!race.measurements().isEmpty()) {
            page.chart(
                    "size-" + (race.tasks().get(0).isOnUserBoard() ? Task.USER_BOARD : shape),
                    "Time against board size, on log-log axes",
                    width -> Charts.overSize(race, width));
        }
        Table<String> table = Table.of(race.contenders())
                .words(shape, name -> name)
                .figures(
                        "exponent",
                        name -> Scaling.exponent(race.results(), tasks.get(0).by(name)),
                        slope -> String.format(Locale.ROOT, "%.2f", slope))
                .figures(tasks, Figures::size, (name, task) -> RaceText.time(race, name, task));
        page.table("The time for a click on " + shape + ".", table);
    }

    static void addDensities(Page page, Race race) {
        List<Task> tasks = race.tasks().stream()
                .sorted(Comparator.comparingDouble(Charts::percent))
                .toList();
        RaceSections.start(
                page,
                "Time against mine density, at " + Figures.size(tasks.get(0)),
                "More mines make the largest opening more ragged, and then smaller.",
                race);
        if (race.measurements().stream().anyMatch(one -> one.cells().isPresent())) {
            page.chart(
                    "density-" + tasks.get(0).size(),
                    "Time for each revealed cell, against mine density",
                    width -> Charts.overDensity(race, width));
        }
        addTable(page, race, tasks);
    }

    static void addBoards(Page page, Race race) {
        List<String> shapes = race.tasks().stream().map(Task::shape).distinct().toList();
        RaceSections.start(
                page, "Other boards: " + RaceText.list(shapes), "These boards are no part of any mean.", race);
        addTable(page, race, race.tasks());
    }

    /** A row for each task, with each contender's speed against the reference. Where it has none, the cell is its time. */
    private static void addTable(Page page, Race race, List<Task> tasks) {
        String reference = race.reference();
        BiFunction<Task, String, String> cell = (task, name) ->
                name.equals(reference) || race.at(reference, task).isEmpty()
                        ? RaceText.time(race, name, task)
                        : RaceText.speedUp(race, name, task);
        page.table(
                "One click on the largest opening: the time of " + reference + ", and the others' speed against it.",
                Table.of(tasks).words("", Figures::board).figures(race.contenders(), name -> name, cell));
    }
}

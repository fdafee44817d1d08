package org.sweepbench.reports.sections;

import java.util.List;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** Small clicks, and set-up against many clicks. */
public final class RepeatedClickSections {
    private RepeatedClickSections() {}

    static String describe(Task task) {
        return task.is(Benchmark.EXPERT_BOARDS)
                ? "one click, Expert board"
                : "one small click, prepared " + Figures.board(task);
    }

    public static void addTo(Page page, Results results) {
        addSmallClicks(page, results);
        addEveryOpening(page, results);
        addSetUps(page, results);
    }

    private static void addSmallClicks(Page page, Results results) {
        Race all = Race.of(results, Benchmark.EXPERT_BOARDS, Benchmark.LARGE_BOARD);
        if (!all.tasks().isEmpty()) {
            page.heading(2, "One small click");
        }
        for (Task task : all.tasks()) {
            Race race = all.where(of -> of.task().equals(task));
            Table table = Table.headed(1, describe(task), "time", "speed against " + race.reference(), "allocated");
            race.contenders()
                    .forEach(contender -> table.add(
                            contender,
                            RaceText.time(race, contender, task),
                            RaceText.speedUp(race, contender, race.reference(), task),
                            RaceText.cell(race, contender, task, Figures::allocated)));
            page.table(
                    task.is(Benchmark.EXPERT_BOARDS)
                            ? "The largest opening of thousands of different games."
                            : "A random opening of one large board.",
                    table);
        }
    }

    private static void addEveryOpening(Page page, Results results) {
        Race race = Race.of(results, Benchmark.EVERY_CLICK);
        Race games = Race.of(results.wholeGames(), Benchmark.EVERY_CLICK);
        for (Task task : race.tasks()) {
            Task setUp = task.with(Benchmark.SET_UP);
            page.heading(2, "Every opening in turn, " + Figures.board(task));
            Table table = Table.headed(
                    1, "", "set-up", "all clicks", "clicks' speed against " + race.reference(), "together");
            race.contenders()
                    .forEach(contender -> table.add(
                            contender,
                            RaceText.time(race, contender, setUp),
                            RaceText.time(race, contender, task),
                            RaceText.speedUp(race, contender, race.reference(), task),
                            RaceText.time(games, contender, task)));
            page.table("The time for a whole board.", table);
        }
    }

    private static void addSetUps(Page page, Results results) {
        Race race = Race.of(results, Benchmark.SET_UP)
                .where(of -> !results.cases().contains(of.with(Benchmark.EVERY_CLICK)));
        if (race.tasks().isEmpty()) {
            return;
        }
        page.heading(2, "Set-up alone: labelling and packing");
        Table table =
                Table.grid(race, race.contenders(), Figures::board, (name, task) -> RaceText.time(race, name, task));
        String ours = Contenders.RUN_UNION_FIND;
        String peer = Contenders.OPENCV_COMPONENTS;
        if (race.contenders().containsAll(List.of(ours, peer))) {
            table.add("speed of " + ours + " against " + peer)
                    .and(race.tasks(), task -> RaceText.speedUp(race, ours, peer, task));
            page.paragraph("OpenCV labels every pixel of a byte image. " + ours
                    + " reads the int[][], labels each run of zeros, and also measures each opening.");
        }
        page.table("The time to prepare one board.", table);
    }
}

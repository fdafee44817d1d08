package org.sweepbench.reports.sections;

import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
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
        List<Case> cases = Stream.of(Benchmark.EXPERT_BOARDS, Benchmark.LARGE_BOARD)
                .flatMap(benchmark -> results.cases(benchmark).stream())
                .toList();
        if (!cases.isEmpty()) {
            page.heading(2, "One small click");
        }
        for (Task task : cases.stream().map(Case::task).distinct().toList()) {
            Race race = new Race(
                    results, cases.stream().filter(of -> of.task().equals(task)).toList());
            Table table = Table.headed(1, describe(task), "time", "speed against " + race.reference(), "allocated");
            race.contenders()
                    .forEach(contender -> table.add(
                            contender,
                            RaceText.cell(race, contender, task, Figures::timeWithError),
                            RaceText.speedUp(race, contender, race.reference(), task),
                            RaceText.cell(race, contender, task, Figures::allocated)));
            page.table(table);
        }
    }

    private static void addEveryOpening(Page page, Results results) {
        Race race = new Race(results, results.cases(Benchmark.EVERY_CLICK));
        Results wholeGames = results.wholeGames();
        for (Task task : race.tasks()) {
            Task setUp = task.with(Benchmark.SET_UP);
            page.heading(2, "Every opening in turn, " + Figures.board(task));
            Table table = Table.headed(
                    1, "", "set-up", "all clicks", "clicks' speed against " + race.reference(), "together");
            race.contenders()
                    .forEach(contender -> table.add(
                            contender,
                            RaceText.cell(race, contender, setUp, Figures::timeWithError),
                            RaceText.cell(race, contender, task, Figures::timeWithError),
                            RaceText.speedUp(race, contender, race.reference(), task),
                            wholeGames
                                    .measurement(task.by(contender))
                                    .map(Figures::timeWithError)
                                    .orElse("")));
            page.table(table);
        }
    }

    private static void addSetUps(Page page, Results results) {
        List<Case> cases = results.cases(Benchmark.SET_UP).stream()
                .filter(of -> !results.cases().contains(of.with(Benchmark.EVERY_CLICK)))
                .toList();
        if (cases.isEmpty()) {
            return;
        }
        Race race = new Race(results, cases);
        page.heading(2, "Set-up alone: labelling and packing");
        Table table = Table.grid(
                race.contenders(),
                race.tasks(),
                Figures::board,
                (contender, task) -> Table.plain(RaceText.cell(race, contender, task, Figures::timeWithError)));
        if (race.contenders().containsAll(List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS))) {
            table.add(Stream.concat(
                    Stream.of("speed of " + Contenders.RUN_UNION_FIND + " against " + Contenders.OPENCV_COMPONENTS),
                    race.tasks().stream()
                            .map(task -> RaceText.speedUp(
                                    race, Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS, task))));
            page.paragraph("OpenCV labels every pixel of a byte image. " + Contenders.RUN_UNION_FIND
                    + " reads the int[][], labels each run of zeros, and also measures each opening.");
        }
        page.table(table);
    }
}

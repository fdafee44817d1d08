package org.sweepbench.reports.sections;

import java.util.Optional;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Judge;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** The race of any benchmark but the large click, as its descriptor has it. */
final class BenchmarkSection {
    private BenchmarkSection() {}

    static void addTo(Page page, Race race) {
        Benchmark first = race.tasks().get(0).benchmark();
        String title = first.descriptor().map(BenchmarkDescriptor::title).orElse(first.className());
        if (first.isExperiment()) {
            addExperiment(page, title, race);
            return;
        }
        RaceSections.start(page, title, "These times are from the benchmark " + first.className() + ".", race);
        race.splitBy(of -> of.task().benchmark()).forEach(part -> addContenders(page, part));
    }

    static void addWholeGames(Page page, Race race) {
        RaceSections.start(
                page,
                "Every opening in turn",
                "Does it pay to prepare a board, if every one of its openings is then clicked?",
                race);
        Race clicks = race.where(of -> of.task().is(Benchmark.EVERY_CLICK));
        Race games = new Race(race.results().wholeGames(), new Lineup(race.kind(), clicks.cases()));
        for (Task task : clicks.tasks()) {
            Table table = Table.headed(
                    1, "", "set-up", "all clicks", "clicks' speed against " + clicks.reference(), "together");
            clicks.contenders()
                    .forEach(name -> table.add(
                            name,
                            RaceText.time(race, name, task.with(Benchmark.SET_UP)),
                            RaceText.time(race, name, task),
                            RaceText.speedUp(clicks, name, clicks.reference(), task),
                            RaceText.time(games, name, task)));
            page.table("The time for a whole board, on " + Figures.board(task) + ".", table);
        }
    }

    private static void addContenders(Page page, Race race) {
        Table table =
                Table.headed(2, "", "board", "time", "for each cell", "speed against " + race.reference(), "garbage");
        for (Case of : race.cases()) {
            String name = of.contender();
            Task task = of.task();
            table.add(
                    name,
                    Figures.board(task),
                    RaceText.time(race, name, task),
                    RaceText.cell(race, name, task, Figures::timePerCell),
                    RaceText.speedUp(race, name, race.reference(), task),
                    RaceText.cell(race, name, task, Figures::allocated));
        }
        page.table(RaceText.capital(race.tasks().get(0).benchmark().caption()) + ".", table);
    }

    /** Each later method is set against the first, on the same boards. */
    private static void addExperiment(Page page, String title, Race race) {
        Results results = race.results();
        BenchmarkDescriptor descriptor =
                race.tasks().get(0).benchmark().descriptor().orElseThrow();
        Benchmark usual = Benchmark.allOf(descriptor).get(0);
        page.heading(2, title);
        page.paragraph(RaceText.capital(usual.caption()) + ". Each row changes one thing, and times it again.");
        Table table = Table.headed(3, "", "the change", "board", "before", "after", "speed after against before");
        for (Case of : race.cases()) {
            Case twin = of.task()
                    .with(usual)
                    .by(
                            descriptor.takes("strategy")
                                    ? of.contender()
                                    : descriptor.defaults("strategy").get(0));
            Optional<Measurement> before = results.measurement(twin);
            Optional<Measurement> after = results.measurement(of).filter(unused -> !of.equals(twin));
            boolean isShownByItsTwin = of.equals(twin)
                    && race.cases().stream().anyMatch(other -> !other.task().is(usual));
            if (!isShownByItsTwin) {
                table.add(
                        of.contender(),
                        of.equals(twin) ? "none" : of.task().benchmark().caption(),
                        Figures.board(of.task()),
                        before.map(Figures::timePerCell).orElse(""),
                        after.map(Figures::timePerCell).orElse(""),
                        before.flatMap(one -> after.map(
                                        other -> Figures.ratio(Judge.alone(Ratios.perCell(results, one, other)))))
                                .orElse(""));
            }
        }
        page.table("The time for one cell, before and after each change.", table);
    }
}

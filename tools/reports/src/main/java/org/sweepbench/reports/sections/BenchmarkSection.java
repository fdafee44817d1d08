package org.sweepbench.reports.sections;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sweepbench.bench.harness.BenchmarkDescriptor;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Judge;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** The race of any benchmark but the large click, as its descriptor has it. */
final class BenchmarkSection {
    private BenchmarkSection() {}

    static void addTo(Page page, Race race) {
        Benchmark first = race.tasks().get(0).benchmark();
        if (first.isExperiment()) {
            addExperiment(page, first.descriptor().orElseThrow(), race);
            return;
        }
        String title = first.descriptor().map(BenchmarkDescriptor::title).orElse(first.className());
        RaceSections.start(page, title, "These times are from the benchmark " + first.className() + ".", race);
        race.splitBy(of -> of.task().benchmark()).forEach(part -> addContenders(page, part));
    }

    static void addWholeGames(Page page, Race race) {
        RaceSections.start(
                page,
                "Every opening in turn",
                "Does it pay to prepare a board, if every one of its openings is then clicked?",
                race);
        Race clicks = race.where(of -> of.is(Benchmark.EVERY_CLICK));
        Race games = race.wholeGames();
        for (Task task : clicks.tasks()) {
            Table<String> table = Table.named(clicks.contenders())
                    .figures("set-up", name -> RaceText.time(race, name, task.with(Benchmark.SET_UP)))
                    .figures("all clicks", name -> RaceText.time(race, name, task))
                    .figures(
                            "clicks' speed against " + clicks.reference(), name -> RaceText.speedUp(clicks, name, task))
                    .figures("together", name -> RaceText.time(games, name, task));
            page.table("The time for a whole board, on " + Figures.board(task) + ".", table);
        }
    }

    private static void addContenders(Page page, Race race) {
        Table<Case> table = Table.of(race.cases())
                .words("", Case::contender)
                .words("board", of -> Figures.board(of.task()))
                .figures("time", of -> RaceText.time(race, of.contender(), of.task()))
                .figures("for each cell", of -> RaceText.cell(race, of.contender(), of.task(), Figures::timePerCell))
                .figures("speed against " + race.reference(), of -> RaceText.speedUp(race, of.contender(), of.task()))
                .figures("garbage", of -> RaceText.cell(race, of.contender(), of.task(), Figures::allocated));
        page.table(RaceText.capital(race.tasks().get(0).benchmark().caption()) + ".", table);
    }

    /** Each later method is set against the first, on the same boards. */
    private static void addExperiment(Page page, BenchmarkDescriptor descriptor, Race race) {
        Benchmark usual = Benchmark.allOf(descriptor).get(0);
        page.heading(2, descriptor.title());
        page.paragraph(RaceText.capital(usual.caption()) + ". Each row changes one thing, and times it again.");
        String fixed = descriptor.defaults("strategy").get(0);
        UnaryOperator<Case> twin =
                of -> of.task().with(usual).by(descriptor.takes("strategy") ? of.contender() : fixed);
        Function<Case, Optional<Measurement>> before = twin.andThen(race.results()::measurement);
        Function<Case, Optional<Measurement>> after =
                of -> race.results().measurement(of).filter(any -> !of.is(usual));
        Function<Case, Optional<Estimate>> speed = of -> before.apply(of)
                .flatMap(one -> after.apply(of).map(other -> Ratios.perCell(race.results(), one, other)));
        List<Case> changed = Case.where(race.cases(), of -> !of.is(usual));
        // A change that has a name of its own is a rival, so the columns take the two names.
        Set<String> names = Case.by(Case::contender, changed).keySet();
        boolean isRival = !descriptor.takes("strategy") && names.size() == 1 && !names.contains(fixed);
        String first = isRival ? fixed : "unchanged";
        String second = isRival ? changed.get(0).contender() : "changed";
        Table<Case> table = Table.of(changed.isEmpty() ? race.cases() : changed)
                .words("", Case::contender)
                .words(
                        "the change",
                        of -> of.is(usual) ? "none" : of.task().benchmark().caption())
                .words("board", of -> Figures.board(of.task()))
                .figures(first, before, Figures::timePerCell)
                .figures(second, after, Figures::timePerCell)
                .figures("speed against " + first, speed.andThen(ratio -> ratio.map(Judge::alone)), Figures::ratio);
        page.table("The time for one cell, without each change and with it.", table);
    }
}

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.ContenderDescriptor;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Advice;
import org.sweepbench.results.stats.Lead;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ranking;

/** Which strategy to use for which board, in words. {@link Advice} chooses it. */
public final class AdviceSection {
    private AdviceSection() {}

    public static void addTo(Page page, List<Race> races) {
        Table table = Table.headed(4, "for", "use", "not ahead of", "strategies not raced", "time");
        for (Race race : advising(races)) {
            String missing = String.join(
                    ", ",
                    RaceSections.leftOut(race).stream()
                            .filter(name -> race.isStrategy(name)
                                    && ContenderDescriptor.of(name).isPresent())
                            .toList());
            race.tasks()
                    .forEach(task -> Advice.of(race, race.on(task))
                            .ifPresent(advice -> table.add(
                                    use(task),
                                    advice.choice(),
                                    String.join(", ", advice.rivals()),
                                    missing,
                                    RaceText.cell(race, advice.choice(), task, Figures::markedTime))));
        }
        if (table.isEmpty()) {
            return;
        }
        page.heading(2, "Which strategy to use");
        if (races.get(0).results().isProvisional()) {
            page.paragraph("One fork cannot tell a difference from noise, so this run gives no advice.");
            return;
        }
        headlines(races).forEach(headline -> headline.addTo(page));
        page.table("The fastest strategy that was raced on each board, or a simpler one that is level with it.", table);
    }

    /** The advice for the main race, and for a real game. A run of one fork has none. */
    public static List<Statement> headlines(List<Race> races) {
        List<Statement> headlines = new ArrayList<>();
        for (Race race : advising(races)) {
            boolean isMain = race.kind() == RaceKind.MAIN;
            if ((isMain || race.tasks().get(0).is(Benchmark.EXPERT_BOARDS))
                    && !race.results().isProvisional()) {
                String use = isMain ? "For one click, on " + RaceText.boards(race) : "For a click on an Expert board";
                Advice.of(race, race.overall())
                        .ifPresent(advice -> headlines.add(
                                new Statement(use + ", use " + advice.choice() + ".", reasons(race, advice))));
            }
        }
        return headlines;
    }

    /** The races whose winner a caller could pick, one for each benchmark. */
    private static List<Race> advising(List<Race> races) {
        return races.stream()
                .flatMap(race -> switch (race.kind()) {
                    case MAIN, CLICKS -> Stream.of(race);
                    case BENCHMARK ->
                        race
                                .where(of -> of.task().is(Benchmark.EXPERT_BOARDS)
                                        || of.task().is(Benchmark.LARGE_BOARD))
                                .splitBy(of -> of.task().benchmark())
                                .stream();
                    case EVERY_OPENING ->
                        new Race(race.results().wholeGames(), new Lineup(race.kind(), race.cases()))
                                        .where(of -> of.task().is(Benchmark.EVERY_CLICK))
                                        .splitBy(of -> of.task().benchmark())
                                        .stream();
                    default -> Stream.<Race>of();
                })
                .toList();
    }

    private static String use(Task task) {
        return task.is(Benchmark.EXPERT_BOARDS)
                ? "one click, Expert board"
                : (task.is(Benchmark.LARGE_BOARD)
                                ? "one small click, prepared "
                                : task.is(Benchmark.EVERY_CLICK) ? "every opening, with set-up, " : "one click, ")
                        + Figures.board(task);
    }

    private static String reasons(Race race, Advice advice) {
        Ranking ranking = race.overall();
        String choice = advice.choice();
        List<String> reasons = new ArrayList<>();
        if (!choice.equals(race.reference())) {
            ranking.lead(choice, race.reference())
                    .ifPresent(lead -> reasons.add("It is " + Figures.inWords(lead) + " " + race.reference() + "."));
        }
        if (!choice.equals(advice.fastest())) {
            reasons.add("It is the simplest of those that are level with " + advice.fastest() + ".");
        } else if (advice.rivals().isEmpty()) {
            reasons.add("It is ahead of every other strategy that this report ranks there.");
        } else {
            reasons.add("It is not shown to be ahead of " + RaceText.list(advice.rivals()) + ".");
        }
        List<String> unranked = race.contenders().stream()
                .filter(name -> race.isStrategy(name) && !ranking.finishers().contains(name))
                .toList();
        if (!unranked.isEmpty()) {
            reasons.add("The ranking leaves out " + RaceText.list(unranked) + ", which did not finish every board.");
        }
        ranking.lead(Contenders.PACKED, choice)
                .filter(lead -> lead.is(Lead.Standing.AHEAD))
                .ifPresent(lead -> reasons.add(
                        "If you can keep the board as bits, packed is " + Figures.inWords(lead) + " " + choice + "."));
        return String.join(" ", reasons);
    }
}

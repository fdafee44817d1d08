package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Advice;
import org.sweepbench.results.stats.Lead;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ranking;

/** Which strategy to use for which board, in words. {@link Advice} chooses it. */
public final class AdviceSection {
    private record Row(Race race, Task task, Advice advice) {}

    private AdviceSection() {}

    public static void addTo(Page page, List<Race> races) {
        List<Row> rows = new ArrayList<>();
        for (Race race : advising(races)) {
            for (Task task : race.tasks()) {
                Advice.of(race, race.on(task)).ifPresent(advice -> rows.add(new Row(race, task, advice)));
            }
        }
        if (rows.isEmpty()) {
            return;
        }
        page.heading(2, "Which strategy to use");
        if (races.get(0).results().isProvisional()) {
            page.paragraph("One fork cannot tell a difference from noise, so this run gives no advice.");
            return;
        }
        headlines(races).forEach(headline -> headline.addTo(page));
        Table<Row> table = Table.of(rows)
                .words("for", row -> use(row.task))
                .words("use", row -> row.advice.choice())
                .words("not ahead of", row -> String.join(", ", row.advice.rivals()))
                .words("strategies not raced", row -> notRaced(row.race))
                .figures("time", row -> RaceText.cell(row.race, row.advice.choice(), row.task, Figures::markedTime));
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
                        Stream.of(Benchmark.EXPERT_BOARDS, Benchmark.LARGE_BOARD)
                                .map(small -> race.where(of -> of.is(small)));
                    case EVERY_OPENING -> Stream.of(race.wholeGames());
                    default -> Stream.<Race>of();
                })
                .filter(race -> !race.tasks().isEmpty())
                .toList();
    }

    private static String use(Task task) {
        if (task.is(Benchmark.EXPERT_BOARDS)) {
            return "one click, Expert board";
        }
        if (task.is(Benchmark.LARGE_BOARD)) {
            return "one small click, prepared " + Figures.board(task);
        }
        return (task.is(Benchmark.EVERY_CLICK) ? "every opening, with set-up, " : "one click, ") + Figures.board(task);
    }

    private static String notRaced(Race race) {
        return RaceSections.leftOut(race).stream()
                .filter(name -> race.isStrategy(name) && Contenders.all().contains(name))
                .collect(Collectors.joining(", "));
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

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Advice;
import org.sweepbench.results.stats.Race;

/** Which strategy to use for which board, in words. {@link Advice} chooses it. */
public final class AdviceSection {
    private static final String WITHIN = "within " + Math.round(100 * Advice.CLOSE_ENOUGH - 100) + "%";

    private AdviceSection() {}

    public static void addTo(Page page, Race main) {
        Results results = main.results();
        String reference = main.contenders().isEmpty() ? results.reference() : main.reference();
        Table table = Table.headed(3, "for", "use", "not shown to be slower", "time", "against " + reference);
        for (Race race : Race.bySize(results)) {
            race.tasks().stream()
                    .filter(task -> isFair(race.on(task), main))
                    .forEach(task -> addRow(table, reference, race, task, "one click, " + Figures.board(task)));
        }
        Race small = Race.of(results, Benchmark.EXPERT_BOARDS, Benchmark.LARGE_BOARD);
        small.tasks().forEach(task -> addRow(table, reference, small, task, RepeatedClickSections.describe(task)));
        Race games = Race.of(results.wholeGames(), Benchmark.EVERY_CLICK);
        games.tasks()
                .forEach(task ->
                        addRow(table, reference, games, task, "every opening, with set-up, " + Figures.board(task)));
        if (table.isEmpty()) {
            return;
        }
        page.heading(2, "Which strategy to use");
        if (results.isProvisional()) {
            page.paragraph("One fork cannot tell a difference from noise, so this run gives no advice.");
            return;
        }
        headlines(main).forEach(headline -> headline.addTo(page));
        page.table(
                "The fastest strategy that was raced on each board, or a simpler one that is shown to be " + WITHIN
                        + " of it.",
                table);
    }

    /** The advice for a real game, and for the main race. A run of one fork has none. */
    public static List<Statement> headlines(Race main) {
        Results results = main.results();
        if (results.isProvisional()) {
            return List.of();
        }
        Race games = Race.of(results, Benchmark.EXPERT_BOARDS);
        return Stream.concat(
                        headline(games, () -> "For a click on an Expert board").stream(),
                        headline(main, () -> "For one click, on " + RaceText.boards(main)).stream())
                .toList();
    }

    /** The winner of a race that some strategies sat out is no advice, unless it is where a user's solution could run. */
    private static boolean isFair(Race race, Race main) {
        Task task = race.tasks().stream().findAny().orElse(null);
        return task != null
                && (main.contenders().stream()
                                .filter(race::isStrategy)
                                .allMatch(name -> race.contenders().contains(name)
                                        || race.results().failed(task.by(name)))
                        || race.contenders().stream()
                                .anyMatch(name -> !Contenders.all().contains(name)
                                        && !race.results().ladder().contains(name)));
    }

    private static Optional<Statement> headline(Race race, Supplier<String> use) {
        return Advice.of(race)
                .filter(advice ->
                        race.finishers().stream().filter(race::isStrategy).count() > 1)
                .map(advice -> new Statement(
                        use.get() + ", use " + advice.choice() + ".", String.join(" ", reasons(race, advice))));
    }

    private static List<String> reasons(Race race, Advice advice) {
        String choice = advice.choice();
        List<String> reasons = new ArrayList<>();
        if (!choice.equals(race.reference())) {
            reasons.add("It is "
                    + Figures.withInterval(
                            race.meanSpeedUp(choice, race.reference()).orElseThrow()) + " as fast as "
                    + race.reference() + ".");
        }
        if (!choice.equals(advice.fastest())) {
            reasons.add("It is " + WITHIN + " of the fastest, " + advice.fastest() + ", and simpler.");
        } else if (advice.rivals().isEmpty()) {
            reasons.add("Every other strategy that finished there is slower.");
        } else {
            reasons.add("It was the fastest, but the run does not show " + RaceText.list(advice.rivals())
                    + " to be slower.");
        }
        race.meanSpeedUp(Contenders.PACKED, choice)
                .filter(speed -> speed.low() > 1)
                .ifPresent(speed -> reasons.add("If you can keep the board as bits, packed is "
                        + Figures.withInterval(speed) + " as fast again."));
        return reasons;
    }

    private static void addRow(Table table, String reference, Race race, Task task, String use) {
        Advice.of(race.on(task)).ifPresent(advice -> {
            String choice = advice.choice();
            String time = RaceText.cell(race, choice, task, Figures::markedTime);
            String speed =
                    race.speedUp(choice, reference, task).map(Figures::ratio).orElse("");
            table.add(use, choice, String.join(", ", advice.rivals()), time, choice.equals(reference) ? "" : speed);
        });
    }
}

package org.sweepbench.reports;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/**
 * Which strategy to use for which board. The advice is the simplest strategy that the run does not show to be slower than
 * the fastest, and the registry lists the simplest first.
 */
final class AdviceSection {
    private AdviceSection() {}

    static void addTo(Page page, Race main) {
        Results results = main.results();
        Table table = Table.headed(
                3, "for", "use", "not shown to be faster or slower", "time", "against " + results.reference());
        List<String> strategies = strategiesOf(main);
        for (Race race : Race.bySize(results)) {
            // The winner of a race that some strategies sat out is no advice.
            if (race.contenders().containsAll(strategies)) {
                race.commonTasks().forEach(task -> addRow(table, race, task, "one click, " + Figures.board(task)));
            }
        }
        for (Benchmark benchmark : List.of(Benchmark.EXPERT_BOARDS, Benchmark.LARGE_BOARD)) {
            Race race = new Race(results, results.cases(benchmark));
            race.tasks().forEach(task -> addRow(table, race, task, RepeatedClickSections.describe(task)));
        }
        Race games = new Race(results.wholeGames(), results.wholeGames().cases());
        games.tasks().forEach(task -> addRow(table, games, task, "every opening, with set-up, " + Figures.board(task)));
        if (table.isEmpty()) {
            return;
        }
        page.heading(2, "Which strategy to use");
        if (results.isProvisional()) {
            page.paragraph("One fork cannot tell a difference from noise, so this run gives no advice.");
            return;
        }
        addAdvice(page, "For a click on an Expert board", new Race(results, results.cases(Benchmark.EXPERT_BOARDS)));
        if (!main.tasks().isEmpty()) {
            addAdvice(page, "For a large opening, over " + RaceText.boards(main), main);
        }
        page.paragraph("Each row chooses among the strategies that were raced on its board.");
        page.table(table);
    }

    private static void addAdvice(Page page, String use, Race race) {
        List<String> ranked = race.finishers().stream().filter(Race::isStrategy).toList();
        if (ranked.size() < 2) {
            return;
        }
        List<String> best = notSlower(
                ranked, other -> race.meanSpeedUp(ranked.get(0), other).orElseThrow());
        String choice = best.get(0);
        List<String> reasons = new ArrayList<>();
        if (!choice.equals(race.reference())) {
            reasons.add("It is "
                    + Figures.withInterval(
                            race.meanSpeedUp(choice, race.reference()).orElseThrow()) + " as fast as "
                    + race.reference() + ".");
        }
        reasons.add(
                best.size() == 1
                        ? "Every other strategy that was raced there is slower."
                        : "The run does not show " + RaceText.list(best.subList(1, best.size())) + " to be faster, and "
                                + choice + " is simpler.");
        race.meanSpeedUp(Contenders.PACKED, choice)
                .filter(speed -> speed.low() > 1)
                .ifPresent(speed -> reasons.add("If you can keep the board as bits, packed is "
                        + Figures.withInterval(speed) + " as fast again."));
        page.lead(use + ", use " + choice + ".", String.join(" ", reasons));
    }

    private static void addRow(Table table, Race race, Task task, String use) {
        List<String> ranked = strategiesOf(race).stream()
                .filter(name -> race.at(name, task).isPresent())
                .sorted(Comparator.comparingDouble(
                        name -> race.at(name, task).orElseThrow().nanos()))
                .toList();
        if (ranked.isEmpty()) {
            return;
        }
        List<String> best = notSlower(
                ranked, other -> race.speedUp(ranked.get(0), other, task).orElseThrow());
        String choice = best.get(0);
        String reference = race.results().reference();
        table.add(
                use,
                choice,
                String.join(", ", best.subList(1, best.size())),
                RaceText.cell(
                        race, choice, task, measured -> Figures.time(measured.nanos()) + Figures.noiseMark(measured)),
                choice.equals(reference)
                        ? ""
                        : race.speedUp(choice, reference, task)
                                .map(Figures::ratio)
                                .orElse(""));
    }

    /** The fastest, and those over which its lead is not resolved, with the simplest first. */
    private static List<String> notSlower(List<String> fastestFirst, Function<String, Estimate> leadOver) {
        return fastestFirst.stream()
                .filter(name -> name.equals(fastestFirst.get(0))
                        || !(leadOver.apply(name).low() > 1))
                .sorted(Race.ORDER)
                .toList();
    }

    private static List<String> strategiesOf(Race race) {
        return race.contenders().stream().filter(Race::isStrategy).toList();
    }
}

package org.sweepbench.reports;

import java.util.List;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** Which strategy to use for which board. Every claim in it is computed. */
final class AnswerSection {
    private AnswerSection() {}

    static void addTo(Page page, Race main) {
        Table table = Table.headed(
                3,
                "for",
                "use",
                "tied with",
                "time",
                "against " + main.results().reference());
        List<String> strategies =
                main.contenders().stream().filter(Race::isStrategy).toList();
        for (Race race : Race.bySize(main.results())) {
            // The winner of a race that some strategies sat out is no advice.
            if (race.contenders().containsAll(strategies)) {
                race.commonTasks().forEach(task -> addWinner(table, race, task, "one click, " + Figures.board(task)));
            }
        }
        for (Benchmark benchmark : List.of(Benchmark.EXPERT_BOARDS, Benchmark.LARGE_BOARD)) {
            Race race = new Race(main.results(), main.results().cases(benchmark));
            race.tasks().forEach(task -> addWinner(table, race, task, RepeatedClickSections.describe(task)));
        }
        Results wholeGames = main.results().wholeGames();
        Race games = new Race(wholeGames, wholeGames.cases());
        games.tasks()
                .forEach(task -> addWinner(table, games, task, "every opening, with set-up, " + Figures.board(task)));
        if (table.isEmpty()) {
            return;
        }
        page.heading(2, "Which strategy to use");
        addOverallWinner(page, main);
        page.table(table);
    }

    private static void addOverallWinner(Page page, Race race) {
        List<String> ranked = race.finishers();
        List<String> strategies = ranked.stream().filter(Race::isStrategy).toList();
        if (strategies.size() < 2) {
            return;
        }
        String best = strategies.get(0);
        List<String> tied = strategies.stream()
                .skip(1)
                .filter(contender ->
                        race.meanSpeedUp(best, contender).orElseThrow().isTie())
                .toList();
        String against = best.equals(race.reference()) ? strategies.get(1) : race.reference();
        String rest = best + " is "
                + Figures.withInterval(race.meanSpeedUp(best, against).orElseThrow()) + " as fast as " + against + ".";
        for (String contender : List.of("adaptive", Contenders.PACKED)) {
            rest += race.meanSpeedUp(contender, Race.FASTEST_PEER)
                    .map(mean -> " " + contender + " is " + Figures.withInterval(mean)
                            + " as fast as the fastest peer on each shape.")
                    .orElse("");
        }
        if (ranked.contains(Contenders.PACKED)) {
            rest += " A board that is kept packed is clicked "
                    + Figures.withInterval(
                            race.meanSpeedUp(Contenders.PACKED, best).orElseThrow()) + " as fast as " + best
                    + " clicks an int[][].";
        }
        page.lead(
                "Over " + RaceText.boards(race) + ", "
                        + (tied.isEmpty()
                                ? "the fastest strategy is " + best
                                : best + " ties for fastest with " + String.join(" and ", tied))
                        + ".",
                rest);
    }

    private static void addWinner(Table table, Race race, Task task, String use) {
        List<String> winners = race.winners(task);
        if (!winners.isEmpty()) {
            String best = winners.get(0);
            table.add(
                    use,
                    best,
                    String.join(", ", winners.subList(1, winners.size())),
                    RaceText.cell(
                            race, best, task, measured -> Figures.time(measured.nanos()) + Figures.noiseMark(measured)),
                    best.equals(race.results().reference())
                            ? ""
                            : race.speedUp(best, race.results().reference(), task)
                                    .map(Figures::ratio)
                                    .orElse(""));
        }
    }
}

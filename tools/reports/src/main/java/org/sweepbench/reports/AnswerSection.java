package org.sweepbench.reports;

import java.util.List;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;

/** Which strategy to use for which board. Every claim in it is computed. */
final class AnswerSection {
    private AnswerSection() {}

    static void addTo(Page page, Race main) {
        Table table = Table.headed(3, "for", "use", "tied with", "time", "against " + Contenders.BASELINE);
        List<String> strategies = main.rows.stream().filter(Race::isStrategy).toList();
        for (Race race : Race.bySize(main.results)) {
            // The winner of a race that some strategies sat out is no advice.
            if (race.rows.containsAll(strategies)) {
                race.commonBoards()
                        .forEach(board -> addWinner(table, race, board, "one click, " + Figures.board(board)));
            }
        }
        for (String benchmark : List.of(Case.EXPERT_BOARDS, Case.LARGE_BOARD)) {
            Race race = new Race(main.results, main.results.cases(benchmark));
            race.boards.forEach(board -> addWinner(table, race, board, RepeatedClickSections.describe(board)));
        }
        Results wholeGames = main.results.wholeGames();
        Race games = new Race(wholeGames, wholeGames.cases());
        games.boards.forEach(
                board -> addWinner(table, games, board, "every opening, with set-up, " + Figures.board(board)));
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
                .filter(row -> race.meanSpeedUp(best, row).orElseThrow().isTie())
                .toList();
        String against = best.equals(race.reference) ? strategies.get(1) : race.reference;
        String rest = best + " is "
                + Figures.withInterval(race.meanSpeedUp(best, against).orElseThrow()) + " as fast as " + against + ".";
        if (ranked.contains(Contenders.PACKED)) {
            rest += " A board that is kept packed is clicked "
                    + Figures.withInterval(
                            race.meanSpeedUp(Contenders.PACKED, best).orElseThrow()) + " as fast as " + best
                    + " clicks an int[][].";
        }
        page.lead(
                "Over " + race.describeBoards() + ", "
                        + (tied.isEmpty()
                                ? "the fastest strategy is " + best
                                : best + " ties for fastest with " + String.join(" and ", tied))
                        + ".",
                rest);
    }

    private static void addWinner(Table table, Race race, Case board, String use) {
        List<String> winners = race.winners(board);
        if (!winners.isEmpty()) {
            String best = winners.get(0);
            table.add(
                    use,
                    best,
                    String.join(", ", winners.subList(1, winners.size())),
                    race.cell(best, board, measured -> Figures.time(measured.nanos()) + Figures.noiseMark(measured)),
                    best.equals(Contenders.BASELINE)
                            ? ""
                            : race.speedUp(best, Contenders.BASELINE, board)
                                    .map(Figures::ratio)
                                    .orElse(""));
        }
    }
}

package org.sweepbench.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;

/**
 * A run's main figures in one small table, for the playground.
 *
 * @param rows each a strategy's name, and then its figures
 */
public record Timings(String caption, List<String> header, List<List<String>> rows) {
    public static Timings of(Results results) {
        Race race = Race.main(results);
        List<Case> small = new Race(results, results.cases(Case.EXPERT_BOARDS)).boards;
        List<Case> boards = Stream.concat(race.boards.stream(), small.stream()).toList();
        List<String> header = new ArrayList<>(List.of("", "speed against " + race.reference));
        boards.forEach(
                board -> header.add(small.contains(board) ? "Expert game, " + Figures.size(board) : board.shape()));
        List<List<String>> rows = race.rows.stream()
                .filter(Race::isStrategy)
                .map(row -> Stream.concat(
                                Stream.of(row, race.meanSpeedUpText(row, race.reference)),
                                boards.stream()
                                        .map(board ->
                                                race.cell(row, board, measured -> Figures.time(measured.nanos()))))
                        .toList())
                .toList();
        String caption = "JMH's time for one click in the published run. The speed is the geometric mean over "
                + race.describeBoards() + ", with its 95% interval. Measured on "
                + results.setting().describeMachine() + ", with "
                + results.setting().jvm() + ".";
        return new Timings(caption, header, rows);
    }
}

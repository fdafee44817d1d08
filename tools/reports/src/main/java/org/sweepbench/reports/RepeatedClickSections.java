package org.sweepbench.reports;

import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;

/** Small clicks, and set-up against many clicks. */
final class RepeatedClickSections {
    private RepeatedClickSections() {}

    static String describe(Case board) {
        return board.benchmark().equals(Case.EXPERT_BOARDS)
                ? "one click, Expert board"
                : "one small click, prepared " + Figures.board(board);
    }

    static void addTo(Page page, Results results) {
        addSmallClicks(page, results);
        addEveryOpening(page, results);
        addSetUps(page, results);
    }

    private static void addSmallClicks(Page page, Results results) {
        List<Case> cases = Stream.of(Case.EXPERT_BOARDS, Case.LARGE_BOARD)
                .flatMap(benchmark -> results.cases(benchmark).stream())
                .toList();
        Race all = new Race(results, cases);
        if (!cases.isEmpty()) {
            page.heading(2, "One small click");
        }
        for (Case board : all.boards) {
            Table table = Table.headed(1, describe(board), "time", "speed against " + all.reference, "allocated");
            all.rows.forEach(row -> table.add(
                    row,
                    all.cell(row, board, Figures::timeWithError),
                    all.speedUpText(row, all.reference, board),
                    all.cell(row, board, Figures::allocated)));
            page.table(table);
        }
    }

    private static void addEveryOpening(Page page, Results results) {
        Race race = new Race(results, results.cases(Case.EVERY_CLICK));
        Results wholeGames = results.wholeGames();
        for (Case board : race.boards) {
            Case setUp = board.withBenchmark(Case.SET_UP);
            page.heading(2, "Every opening in turn, " + Figures.board(board));
            Table table =
                    Table.headed(1, "", "set-up", "all clicks", "clicks' speed against " + race.reference, "together");
            race.rows.forEach(row -> table.add(
                    row,
                    race.cell(row, setUp, Figures::timeWithError),
                    race.cell(row, board, Figures::timeWithError),
                    race.speedUpText(row, race.reference, board),
                    wholeGames
                            .measurement(board.withStrategy(row))
                            .map(Figures::timeWithError)
                            .orElse("")));
            page.table(table);
        }
    }

    private static void addSetUps(Page page, Results results) {
        List<Case> cases = results.cases(Case.SET_UP).stream()
                .filter(of -> !results.cases().contains(of.withBenchmark(Case.EVERY_CLICK)))
                .toList();
        if (cases.isEmpty()) {
            return;
        }
        Race race = new Race(results, cases);
        page.heading(2, "Set-up alone: labelling and packing");
        Table table = Table.grid(
                race.rows,
                race.boards,
                Figures::board,
                (row, board) -> Table.plain(race.cell(row, board, Figures::timeWithError)));
        if (race.rows.containsAll(List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS))) {
            table.add(Stream.concat(
                    Stream.of("speed of " + Contenders.RUN_UNION_FIND + " against " + Contenders.OPENCV_COMPONENTS),
                    race.boards.stream()
                            .map(board ->
                                    race.speedUpText(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS, board))));
            page.paragraph("OpenCV labels every pixel of a byte image. " + Contenders.RUN_UNION_FIND
                    + " reads the int[][], labels each run of zeros, and also measures each opening.");
        }
        page.table(table);
    }
}

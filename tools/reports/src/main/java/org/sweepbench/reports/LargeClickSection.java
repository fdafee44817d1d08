package org.sweepbench.reports;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.results.Case;

/** One click on a large board: the ranking, the times and ratios by shape, and the rows head to head. */
final class LargeClickSection {
    private static final List<List<String>> DUELS = List.of(
            List.of("adaptive", Contenders.OPENCV_FILL),
            List.of("adaptive", Contenders.IMAGEJ_FILL),
            List.of("adaptive", Contenders.FLOOR),
            List.of("parallel", "adaptive"),
            List.of(Contenders.PACKED, Contenders.OPENCV_FILL),
            List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));

    private LargeClickSection() {}

    static void addTo(Page page, Race race) {
        page.heading(2, "One click on a large board");
        page.chart(
                "summary",
                "Speed relative to " + race.reference + ", over " + race.describeBoards(),
                Charts.summary(race));
        page.table(summary(race));
        addNotesOnRows(page, race);

        page.heading(3, "Speed relative to " + race.reference + ", by shape");
        page.paragraph("Bold marks the fastest strategy on a shape, and any that ties with it.");
        page.table(ratios(race, Case::shape));
        page.heading(3, "Time for a click");
        page.chart("shapes", "Time for a click, by shape", Charts.byShape(race));
        page.table(times(race, Case::shape));
        Table perCell = Table.grid(
                race.ranked(),
                race.boards,
                Case::shape,
                (row, board) -> Table.plain(race.cell(row, board, Figures::timePerCell)));
        if (!perCell.isEmpty()) {
            page.heading(3, "Time for each revealed cell");
            page.table(perCell);
        }
        addDuels(page, race);
    }

    /** Each row's geometric mean over the shapes. */
    static Table summary(Race race) {
        List<String> others = Stream.of(race.reference, Contenders.OPENCV_FILL)
                .filter(row -> race.meanSpeedUp(row, row).isPresent())
                .distinct()
                .toList();
        boolean floor = race.meanSpeedUp(Contenders.FLOOR, Contenders.FLOOR).isPresent();
        List<String> header = new ArrayList<>(List.of("", "mean time"));
        others.forEach(other -> header.add("speed against " + other));
        if (floor) {
            header.add("time ÷ floor");
        }
        Table table = Table.headed(1, header.stream());
        for (String row : race.ranked()) {
            List<String> cells = new ArrayList<>(List.of(row, meanTime(race, row)));
            others.forEach(other -> cells.add(race.meanSpeedUpText(row, other)));
            if (floor) {
                cells.add(race.meanSpeedUp(Contenders.FLOOR, row)
                        .map(ratio -> Figures.number(ratio.value()))
                        .orElse(""));
            }
            table.add(cells.stream());
        }
        return table;
    }

    /** The ranking with each shape's time, narrow enough for a terminal. */
    static Table ranking(Race race) {
        Table table = Table.headed(
                2,
                Stream.concat(
                        Stream.of("", "", "vs " + race.reference),
                        race.boards.stream().map(Case::shape)));
        int rank = 0;
        for (String row : race.ranked()) {
            Optional<Estimate> mean = race.meanSpeedUp(row, race.reference);
            String place = mean.isEmpty() || row.equals(Contenders.FLOOR) ? "-" : Integer.toString(++rank);
            table.add(Stream.concat(
                    Stream.of(place, row, race.meanSpeedUpText(row, race.reference)),
                    race.boards.stream()
                            .map(board -> race.cell(row, board, measured -> Figures.time(measured.nanos())))));
        }
        return table;
    }

    static Table times(Race race, Function<Case, String> title) {
        return Table.grid(
                race.ranked(),
                race.boards,
                title,
                (row, board) -> new Table.Entry(
                        race.cell(row, board, Figures::timeWithError),
                        race.winners(board).contains(row)));
    }

    static Table ratios(Race race, Function<Case, String> title) {
        return Table.grid(
                race.ranked(),
                race.boards,
                title,
                (row, board) -> new Table.Entry(
                        race.speedUpText(row, race.reference, board),
                        race.winners(board).contains(row)));
    }

    private static String meanTime(Race race, String row) {
        List<Estimate> times = race.commonBoards().stream()
                .flatMap(board -> race.at(row, board).stream())
                .map(Estimate::of)
                .toList();
        return times.size() < race.commonBoards().size()
                ? "did not finish every shape"
                : Figures.time(Estimate.geometricMean(times).value());
    }

    private static void addNotesOnRows(Page page, Race race) {
        List<String> notes = new ArrayList<>(List.of("Means are geometric, over " + race.describeBoards() + "."));
        if (race.rows.contains(Contenders.FLOOR)) {
            notes.add("floor only reads and writes each cell of the int[][] once.");
        }
        if (race.rows.contains(Contenders.PACKED)) {
            notes.add("packed clicks a board that is already packed"
                    + race.boards.stream()
                            .flatMap(board -> race.at(Contenders.PACKED, board.withBenchmark(Case.SET_UP)).stream())
                            .findFirst()
                            .map(packing -> "; packing an int[][] of this size first, with its numbers checked, takes "
                                    + Figures.timeWithError(packing))
                            .orElse("")
                    + ".");
        }
        if (!Collections.disjoint(race.rows, Contenders.PEERS)) {
            notes.add("The peers work on their own images of one byte a cell, made outside the timing.");
        }
        if (race.boards.stream().anyMatch(board -> Workloads.isLearnable(board.shape(), board.dimensions()))) {
            notes.add(
                    "Your board is clicked again and again, so the processor can learn it. A first click may take longer.");
        }
        page.paragraph(String.join(" ", notes));
    }

    private static void addDuels(Page page, Race race) {
        Table table = Table.headed(
                1,
                Stream.concat(
                        Stream.of("speed of", "mean"), race.boards.stream().map(Case::shape)));
        for (List<String> duel : DUELS) {
            race.meanSpeedUp(duel.get(0), duel.get(1))
                    .ifPresent(mean -> table.add(Stream.concat(
                            Stream.of(duel.get(0) + " against " + duel.get(1), Figures.ratio(mean)),
                            race.boards.stream()
                                    .map(board -> race.speedUp(duel.get(0), duel.get(1), board)
                                            .map(Figures::ratio)
                                            .orElse("")))));
        }
        if (!table.isEmpty()) {
            page.heading(3, "Head to head");
            page.table(table);
        }
    }
}

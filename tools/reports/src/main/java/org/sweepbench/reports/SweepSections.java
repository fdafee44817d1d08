package org.sweepbench.reports;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;

/** The large clicks outside the main race: over size, over density, and on other boards. */
final class SweepSections {
    private static final int BOARDS_PER_TABLE = 6;

    private SweepSections() {}

    static void addTo(Page page, Race main) {
        Results results = main.results;
        List<Case> clicks = results.cases(Case.LARGE_CLICK);
        List<Case> densities = sweep(clicks.stream().filter(Race::isDensity), Case::size, Case::shape);
        List<Case> sizes = sweep(clicks.stream().filter(SweepSections::fitsSizeSweep), Case::shape, Case::size);
        if (sizes.stream().anyMatch(of -> results.measurement(of).isPresent())) {
            addSizes(page, results, sizes);
        }
        densities.stream()
                .filter(of -> results.measurement(of).isPresent())
                .map(Case::size)
                .distinct()
                .forEach(size -> addDensities(
                        page,
                        results,
                        densities.stream().filter(of -> of.size().equals(size)).toList()));
        List<Case> others = clicks.stream()
                .filter(of ->
                        !densities.contains(of) && !sizes.contains(of) && !main.boards.contains(of.withStrategy("")))
                .toList();
        if (!others.isEmpty()) {
            page.heading(2, "Other boards");
            addTables(page, results, others);
        }
    }

    /** The cases whose row was tried with at least two values of what varies, and the same value of what is fixed. */
    private static List<Case> sweep(
            Stream<Case> candidates, Function<Case, String> fixed, Function<Case, String> varied) {
        List<Case> cases = candidates.toList();
        return cases.stream()
                .filter(of -> cases.stream()
                        .anyMatch(other -> other.strategy().equals(of.strategy())
                                && fixed.apply(other).equals(fixed.apply(of))
                                && !varied.apply(other).equals(varied.apply(of))))
                .toList();
    }

    private static void addSizes(Page page, Results results, List<Case> cases) {
        List<Case> inOrder = cases.stream()
                .sorted(Comparator.comparingLong(of -> of.dimensions().cells()))
                .toList();
        page.heading(2, "Time against size");
        page.chart(
                "size",
                "Time against board size, on log-log axes",
                Charts.overSize(measured(results, inOrder), new Palette(results)));
        page.paragraph(
                "The exponent is the fitted slope of log time on log cells. Every strategy claims time linear in the"
                        + " cells when the opening spans the board, which is an exponent of 1.");
        for (String shape : cases.stream().map(Case::shape).distinct().toList()) {
            Race race = new Race(
                    results,
                    inOrder.stream().filter(of -> of.shape().equals(shape)).toList());
            Table table = Table.headed(
                    1,
                    Stream.of(Stream.of(shape, "exponent"), race.boards.stream().map(Figures::size))
                            .flatMap(s -> s));
            race.rows.forEach(row -> table.add(Stream.concat(
                    Stream.of(row, exponentText(results, race.boards.get(0).withStrategy(row))),
                    race.boards.stream().map(board -> race.cell(row, board, Figures::timeWithError)))));
            page.table(table);
        }
    }

    /** The fitted slope of log time on log cells, over the sizes at which a case's row was measured on its shape. */
    static OptionalDouble exponent(Results results, Case of) {
        SimpleRegression fit = new SimpleRegression();
        for (Measurement measured : results.measurements()) {
            Case other = measured.of();
            if (fitsSizeSweep(other)
                    && other.strategy().equals(of.strategy())
                    && other.shape().equals(of.shape())) {
                fit.addData(StrictMath.log((double) other.dimensions().cells()), StrictMath.log(measured.nanos()));
            }
        }
        return fitsSizeSweep(of) && fit.getN() > 1 ? OptionalDouble.of(fit.getSlope()) : OptionalDouble.empty();
    }

    private static String exponentText(Results results, Case of) {
        OptionalDouble slope = exponent(results, of);
        return slope.isPresent() ? String.format(Locale.ROOT, "%.2f", slope.getAsDouble()) : "";
    }

    private static boolean fitsSizeSweep(Case of) {
        return of.benchmark().equals(Case.LARGE_CLICK)
                && !Race.isDensity(of)
                && of.dimensions().rows() == of.dimensions().cols();
    }

    private static void addDensities(Page page, Results results, List<Case> cases) {
        List<Case> inOrder = cases.stream()
                .sorted(Comparator.comparingDouble(Charts::percent))
                .toList();
        Race race = new Race(results, inOrder);
        Size size = cases.get(0).dimensions();
        List<Measurement> measured = measured(results, inOrder).stream()
                .filter(one -> one.cells().isPresent())
                .toList();
        page.heading(2, "Time against mine density, at " + Figures.size(cases.get(0)));
        if (!measured.isEmpty()) {
            page.chart(
                    "density-" + size,
                    "Time for each revealed cell, against mine density",
                    Charts.overDensity(measured, new Palette(results)));
            page.chart(
                    "opening-" + size,
                    "The largest opening, against mine density",
                    Charts.openingOverDensity(measured));
        }
        Table table = Table.headed(1, Stream.concat(Stream.of("mines", "cells opened"), race.rows.stream()));
        for (Case board : race.boards) {
            String opened = race.rows.stream()
                    .flatMap(row -> race.at(row, board).stream())
                    .flatMapToDouble(one -> one.cells().stream())
                    .mapToObj(cells -> Figures.count(Math.round(cells)))
                    .findFirst()
                    .orElse("");
            table.add(Stream.concat(
                    Stream.of(Figures.plain(Charts.percent(board)) + "%", opened),
                    race.rows.stream().map(row -> race.cell(row, board, Figures::timePerCell))));
        }
        page.paragraph("Each time is for one revealed cell, and includes what a click costs to start.");
        page.table(table);
    }

    private static void addTables(Page page, Results results, List<Case> cases) {
        List<Case> boards = new Race(results, cases).boards;
        for (int first = 0; first < boards.size(); first += BOARDS_PER_TABLE) {
            List<Case> some = boards.subList(first, Math.min(first + BOARDS_PER_TABLE, boards.size()));
            Race race = new Race(
                    results,
                    cases.stream()
                            .filter(of -> some.contains(of.withStrategy("")))
                            .toList());
            page.table(LargeClickSection.times(race, Figures::board));
            page.paragraph("Speed relative to " + race.reference + ":");
            page.table(LargeClickSection.ratios(race, Figures::board));
        }
    }

    private static List<Measurement> measured(Results results, List<Case> cases) {
        return cases.stream().flatMap(of -> results.measurement(of).stream()).toList();
    }
}

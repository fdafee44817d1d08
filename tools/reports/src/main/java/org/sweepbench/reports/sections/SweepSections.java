package org.sweepbench.reports.sections;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Palette;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Scaling;

/** The large clicks outside the main race: over size, over density, and on other boards. */
public final class SweepSections {
    private static final int BOARDS_PER_TABLE = 6;

    private SweepSections() {}

    public static void addTo(Page page, Race main) {
        Results results = main.results();
        List<Case> clicks = results.cases(Benchmark.LARGE_CLICK);
        List<Case> densities =
                sweep(clicks.stream().filter(of -> of.task().density().isPresent()), Case::size, Case::shape);
        Race ladder = LadderSection.race(results);
        List<Case> sizes = overSize(clicks, of -> ladder.has(of) && !main.has(of));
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
                .filter(of -> !densities.contains(of) && !sizes.contains(of) && !main.has(of) && !ladder.has(of))
                .toList();
        if (!others.isEmpty()) {
            page.heading(2, "Other boards");
            addTables(page, new Race(results, others));
        }
    }

    /** A shape is not swept merely because a ladder was raced on it at a size of its own. */
    private static List<Case> overSize(List<Case> clicks, Predicate<Case> ofLadder) {
        List<Case> scaling =
                clicks.stream().filter(of -> Scaling.applies(of.task())).toList();
        List<String> shapes = sweep(scaling.stream().filter(ofLadder.negate()), Case::shape, Case::size).stream()
                .map(Case::shape)
                .toList();
        return sweep(scaling.stream().filter(of -> shapes.contains(of.shape())), Case::shape, Case::size);
    }

    /** The cases whose contender was tried with at least two values of what varies, and the same value of what is fixed. */
    private static List<Case> sweep(Stream<Case> candidates, Function<Case, ?> fixed, Function<Case, ?> varied) {
        List<Case> cases = candidates.toList();
        return cases.stream()
                .filter(of -> cases.stream()
                        .anyMatch(other -> other.contender().equals(of.contender())
                                && fixed.apply(other).equals(fixed.apply(of))
                                && !varied.apply(other).equals(varied.apply(of))))
                .toList();
    }

    private static void addSizes(Page page, Results results, List<Case> cases) {
        List<Case> inOrder = cases.stream()
                .sorted(Comparator.comparingLong(of -> of.size().cells()))
                .toList();
        page.heading(2, "Time against size");
        page.chart(
                "size",
                "Time against board size, on log-log axes",
                width -> Charts.overSize(measured(results, inOrder), new Palette(results), width));
        page.paragraph(
                "The exponent is the fitted slope of log time on log cells. Every strategy claims time linear in the"
                        + " cells when the opening spans the board, which is an exponent of 1.");
        for (String shape : cases.stream().map(Case::shape).distinct().toList()) {
            Race race = new Race(results, inOrder).where(of -> of.shape().equals(shape));
            Table table = Table.headed(1, shape, "exponent").and(race.tasks(), Figures::size);
            for (String contender : race.contenders()) {
                table.add(contender, exponentText(results, race.tasks().get(0).by(contender)))
                        .and(race.tasks(), task -> RaceText.time(race, contender, task));
            }
            page.table(table);
        }
    }

    private static String exponentText(Results results, Case of) {
        OptionalDouble slope = Scaling.exponent(results, of);
        return slope.isPresent() ? String.format(Locale.ROOT, "%.2f", slope.getAsDouble()) : "";
    }

    private static void addDensities(Page page, Results results, List<Case> cases) {
        List<Case> inOrder = cases.stream()
                .sorted(Comparator.comparingDouble(of -> Charts.percent(of.task())))
                .toList();
        Race race = new Race(results, inOrder);
        Size size = cases.get(0).size();
        List<Measurement> measured = measured(results, inOrder).stream()
                .filter(one -> one.cells().isPresent())
                .toList();
        page.heading(
                2, "Time against mine density, at " + Figures.size(cases.get(0).task()));
        if (!measured.isEmpty()) {
            page.chart(
                    "density-" + size,
                    "Time for each revealed cell, against mine density",
                    width -> Charts.overDensity(measured, new Palette(results), width));
            page.chart(
                    "opening-" + size,
                    "The largest opening, against mine density",
                    width -> Charts.openingOverDensity(measured, width));
        }
        Table table = Table.headed(1, "mines", "cells opened").and(race.contenders(), name -> name);
        for (Task task : race.tasks()) {
            String opened = race.contenders().stream()
                    .flatMap(contender -> race.at(contender, task).stream())
                    .flatMapToDouble(one -> one.cells().stream())
                    .mapToObj(cells -> Figures.count(Math.round(cells)))
                    .findFirst()
                    .orElse("");
            table.add(mines(task), opened).and(race.contenders(), name -> RaceText.timePerCell(race, name, task));
        }
        page.paragraph("Each time is for one revealed cell, and includes what a click costs to start.");
        page.table(table);
        if (race.contenders().size() > 1) {
            page.paragraph("Speed relative to " + race.reference() + ":");
            page.table(ratiosByDensity(race));
        }
    }

    private static Table ratiosByDensity(Race race) {
        List<String> others = race.contenders().stream()
                .filter(contender -> !contender.equals(race.reference()))
                .toList();
        Table table = Table.headed(1, "mines").and(others, name -> name);
        for (Task task : race.tasks()) {
            table.add(mines(task)).and(others, name -> RaceText.speedUp(race, name, race.reference(), task));
        }
        return table;
    }

    private static String mines(Task task) {
        return Figures.plain(Charts.percent(task)) + "%";
    }

    private static void addTables(Page page, Race all) {
        List<Task> tasks = all.tasks();
        for (int first = 0; first < tasks.size(); first += BOARDS_PER_TABLE) {
            List<Task> some = tasks.subList(first, Math.min(first + BOARDS_PER_TABLE, tasks.size()));
            Race race = all.where(of -> some.contains(of.task()));
            page.table(LargeClickSection.times(race, Figures::board));
            page.paragraph("Speed relative to " + race.reference() + ":");
            page.table(LargeClickSection.ratios(race, Figures::board));
        }
    }

    private static List<Measurement> measured(Results results, List<Case> cases) {
        return cases.stream().flatMap(of -> results.measurement(of).stream()).toList();
    }
}

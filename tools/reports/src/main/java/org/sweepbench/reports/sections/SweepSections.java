package org.sweepbench.reports.sections;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Scaling;

/** The large clicks outside the main race: over size, over density, and on other boards. */
public final class SweepSections {

    private SweepSections() {}

    public static void addTo(Page page, Race main) {
        Results results = main.results();
        List<Case> clicks = results.cases(Benchmark.LARGE_CLICK);
        Race grid = TradeOffSection.grid(results);
        Set<Size> swept = clicks.stream()
                .filter(of -> of.task().density().isPresent() && !grid.has(of))
                .map(Case::size)
                .collect(Collectors.toSet());
        List<Case> densities = sweep(
                clicks.stream().filter(of -> of.task().density().isPresent() && swept.contains(of.size())),
                Case::size,
                Case::shape);
        Race ladder = LadderSection.race(results);
        Predicate<Case> shownAlready = FurtherRaceSections.races(main).stream()
                .<Predicate<Case>>map(race -> race::has)
                .reduce(ladder::has, Predicate::or);
        List<Case> sizes = overSize(clicks, of -> shownAlready.test(of) && !main.has(of));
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
                .filter(of -> !densities.contains(of)
                        && !sizes.contains(of)
                        && !main.has(of)
                        && !shownAlready.test(of)
                        && !grid.has(of))
                .toList();
        if (!others.isEmpty()) {
            page.heading(2, "Other boards");
            addTable(page, new Race(results, others));
        }
    }

    /** A shape is not swept merely because a race with a section of its own had it at another size. */
    private static List<Case> overSize(List<Case> clicks, Predicate<Case> ofAnotherRace) {
        List<Case> scaling =
                clicks.stream().filter(of -> Scaling.applies(of.task())).toList();
        List<String> shapes = sweep(scaling.stream().filter(ofAnotherRace.negate()), Case::shape, Case::size).stream()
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
            page.table("The time for a click on " + shape + ".", table);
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
        }
        addTable(page, race);
    }

    static void addTable(Page page, Race race) {
        page.table(
                "One click on the largest opening: the time of " + race.reference()
                        + ", and the others' speed against it.",
                LargeClickSection.byBoard(race));
    }

    private static List<Measurement> measured(Results results, List<Case> cases) {
        return cases.stream().flatMap(of -> results.measurement(of).stream()).toList();
    }
}

package org.sweepbench.reports;

import static org.sweepbench.reports.Plot.map;

import java.util.List;
import java.util.stream.IntStream;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** A ladder of solutions, each one idea beyond the last: what each rung gains, and the staircase that they make. */
final class LadderSection {
    private LadderSection() {}

    static void addTo(Page page, Race main) {
        Race race = race(main.results());
        List<String> rungs = rungs(race);
        if (rungs.isEmpty()) {
            return;
        }
        page.heading(2, "The ladder");
        page.chart(
                "ladder",
                "The speed of each rung, relative to " + race.reference(),
                width -> staircase(race, rungs, width));
        page.table(table(race));
        page.paragraph("Means are geometric, over " + RaceText.boards(race) + ". The first rung's gain is on "
                + race.reference() + ".");
        if (!main.tasks().containsAll(race.tasks())) {
            page.paragraph("Speed relative to " + race.reference() + ", by shape:");
            page.table(LargeClickSection.ratios(race, Task::shape));
        }
    }

    /**
     * The rungs and the two that they lead from and to, at the first size that has any. In a full run, that is smaller than
     * the main size, and a sweep has other contenders there on some of the boards.
     */
    static Race race(Results results) {
        return Race.bySize(results).stream()
                .map(sized -> new Race(
                        results,
                        results.cases(Benchmark.LARGE_CLICK).stream()
                                .filter(of -> sized.tasks().contains(of.task()))
                                .filter(of -> results.ladder().contains(of.contender())
                                        || List.of(sized.reference(), "adaptive")
                                                .contains(of.contender()))
                                .toList()))
                .filter(race -> !rungs(race).isEmpty())
                .findFirst()
                .orElseGet(() -> new Race(results, List.of()));
    }

    /** It has no row if the run had no ladder. */
    static Table table(Race race) {
        Table table =
                Table.headed(1, "rung", "mean time", "gain on the rung below", "speed against " + race.reference());
        String below = race.reference();
        for (String rung : rungs(race)) {
            table.add(
                    rung,
                    Figures.time(race.meanTime(rung).orElseThrow()),
                    ratio(race, rung, below),
                    ratio(race, rung, race.reference()));
            below = rung;
        }
        return table;
    }

    private static List<String> rungs(Race race) {
        return race.results().ladder().stream()
                .filter(rung -> race.meanSpeedUp(rung, race.reference()).isPresent())
                .toList();
    }

    private static String ratio(Race race, String contender, String other) {
        return contender.equals(other)
                ? "1×"
                : Figures.ratio(race.meanSpeedUp(contender, other).orElseThrow());
    }

    private static String staircase(Race race, List<String> rungs, Chart.Width width) {
        Plot plot = new Plot("Speed relative to " + Charts.label(race.reference()) + ", rung by rung");
        if (width == Chart.Width.WIDE) {
            plot.withSlantedLabels();
        }
        List<Estimate> speeds = rungs.stream()
                .map(rung -> race.meanSpeedUp(rung, race.reference()).orElseThrow())
                .toList();
        double lowest = 1;
        double highest = 1;
        for (int i = 0; i < rungs.size(); i++) {
            Estimate speed = speeds.get(i);
            double low = Charts.drawnLow(speed);
            double high = Charts.drawnHigh(speed);
            plot.add(
                    "left",
                    i - 0.5,
                    "x",
                    (double) i,
                    "right",
                    i + 0.5,
                    "y",
                    speed.value(),
                    "below",
                    speeds.get(Math.max(i - 1, 0)).value(),
                    "low",
                    low,
                    "high",
                    high,
                    "text",
                    Figures.times(speed.value()),
                    "textAt",
                    high * 1.2);
            lowest = Math.min(lowest, low);
            highest = Math.max(highest, high);
        }
        return plot.layer("hline", map(), "yintercept", 1.0, "color", "#888888", "linetype", "dashed")
                .labels(map("x", "x", "y", "textAt", "label", "text"), 7, 0.5)
                .layer(
                        "segment",
                        map("x", "left", "xend", "left", "y", "below", "yend", "y"),
                        "color",
                        "#0077BB",
                        "size",
                        0.6)
                .layer(
                        "segment",
                        map("x", "left", "xend", "right", "y", "y", "yend", "y"),
                        "color",
                        "#0077BB",
                        "size",
                        2.0)
                .layer(
                        "segment",
                        map("x", "x", "xend", "x", "y", "low", "yend", "high"),
                        "color",
                        "#444444",
                        "size",
                        0.8)
                .scale(
                        "x",
                        "name",
                        "",
                        "breaks",
                        IntStream.range(0, rungs.size())
                                .asDoubleStream()
                                .boxed()
                                .toList(),
                        "labels",
                        IntStream.range(0, rungs.size())
                                .mapToObj(i -> width == Chart.Width.WIDE
                                        ? Charts.label(rungs.get(i))
                                        : Integer.toString(i + 1))
                                .toList())
                .logScale(
                        "y",
                        "times as fast (log scale; lines are 95% intervals)",
                        lowest,
                        highest * 1.4,
                        value -> Figures.plain(value) + "×")
                .svg(width, 440);
    }
}

package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Plot.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.stats.Race;

/** The charts that compare the four algorithms. */
public final class ClassicsCharts {
    private static final String ON_GREY = "#B8BEC8";

    /** A classic's mean time, and the most memory that it needed on any board. */
    public record Point(Classic classic, double nanos, double peakBytes) {}

    private ClassicsCharts() {}

    public static String timeAndMemory(Race race, List<Point> points, Chart.Width width) {
        Plot plot = new Plot(
                "The classics' time and memory, on " + Charts.label(RaceText.boards(race)),
                "name",
                "time",
                "peak",
                "text",
                "textAt");
        List<Point> upwards = points.stream()
                .sorted(Comparator.comparingDouble(Point::peakBytes))
                .toList();
        double highest = 0;
        for (Point point : upwards) {
            double peak = Math.max(MemoryChart.LEAST_BYTES, point.peakBytes());
            // A label stands above its point, unless the next point is too close there.
            boolean crowded =
                    upwards.stream().anyMatch(other -> other.peakBytes() > peak && other.peakBytes() < 6 * peak);
            plot.add(
                    point.classic().strategy(),
                    point.nanos(),
                    peak,
                    point.classic().inWords() + ": " + Figures.time(point.nanos()) + ", "
                            + Figures.peak(point.peakBytes()),
                    crowded ? peak / 2.2 : peak * 2.2);
            highest = Math.max(highest, peak);
        }
        plot.labels(map("x", "time", "y", "textAt", "label", "text"), width == Chart.Width.WIDE ? 8 : 6, 0.5)
                .layer("point", map("x", "time", "y", "peak", "color", "name"), "size", 7.0);
        MemoryChart.bytesAxis(plot, "y", "peak memory (log scale)", highest, 10);
        Charts.timeAxis(
                plot,
                "x",
                "time for one click (log scale)",
                points.stream().flatMapToDouble(point -> DoubleStream.of(point.nanos() / 1.5, point.nanos() * 1.5)));
        return coloured(plot, race).svg(width, 440);
    }

    /** Each algorithm as a range from its fastest spelling to its slowest, with a panel for each JVM. */
    public static String ranges(List<Race> byJvm, Chart.Width width) {
        Plot plot = new Plot(
                "Each algorithm, from its fastest spelling to its slowest",
                "jvm",
                "name",
                "classic",
                "time",
                "fastest");
        DoubleStream.Builder times = DoubleStream.builder();
        List<String> bottomUp = new ArrayList<>();
        for (Race race : byJvm) {
            Map<Classic, Double> fastest = new EnumMap<>(Classic.class);
            for (String spelling : race.overall().finishers()) {
                Classic classic = Classic.of(spelling).orElseThrow();
                double time = race.overall().time(spelling).orElseThrow();
                plot.add(
                        RaceText.jvm(race),
                        classic.strategy(),
                        classic.inWords(),
                        time,
                        fastest.computeIfAbsent(classic, first -> time));
                times.add(time);
                if (!bottomUp.contains(classic.inWords())) {
                    bottomUp.add(0, classic.inWords());
                }
            }
        }
        plot.segments("fastest", "classic", "time", "classic", ON_GREY, 3)
                .layer("point", map("x", "time", "y", "classic", "color", "name"), "size", 5.0)
                .scale("y", "name", "", "discrete", true, "expand", List.of(0.0, 0.7), "limits", bottomUp)
                .panels("jvm", 1);
        Charts.timeAxis(plot, "x", "time for one click (log; a dot is one spelling)", times.build());
        return coloured(plot, byJvm.get(0)).svg(width, 80 + 200 * byJvm.size());
    }

    private static Plot coloured(Plot plot, Race race) {
        return plot.scale(
                        "color",
                        "values",
                        new Palette(race.results()).colours(Contenders.CLASSICS),
                        "limits",
                        Contenders.CLASSICS)
                .withoutLegend();
    }
}

package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Plot.map;

import java.util.List;
import java.util.stream.DoubleStream;
import org.sweepbench.results.stats.Footprint;
import org.sweepbench.results.stats.Race;

/** Each contender's peak memory as a dot, and its garbage as a ring. */
public final class MemoryChart {
    /** A logarithmic axis has no zero, so anything less is drawn here. */
    static final double LEAST_BYTES = 1000;

    private MemoryChart() {}

    /** Every one of the contenders must have a peak. */
    public static String of(Race race, List<String> contenders, Chart.Width width) {
        Plot plot = new Plot(
                "Peak memory, the most on " + Charts.label(RaceText.boards(race)),
                "contender",
                "peak",
                "garbage",
                "text");
        double most = LEAST_BYTES;
        for (String contender : contenders) {
            Footprint footprint = Footprint.of(
                    race.results(), contender, race.commonTasks().isEmpty() ? race.tasks() : race.commonTasks());
            double peak = footprint.peak().orElseThrow();
            double drawn = Math.max(LEAST_BYTES, peak);
            double garbage = Math.max(LEAST_BYTES, footprint.garbage().orElse(drawn));
            plot.add(Charts.label(contender), drawn, garbage, Figures.peak(peak));
            most = Math.max(most, Math.max(drawn, garbage));
        }
        plot.layer("point", map("x", "garbage", "y", "contender"), "size", 5.5, "shape", 1, "color", "#555555")
                .layer("point", map("x", "peak", "y", "contender", "color", "contender"), "size", 5.5)
                .layer("text", map("x", "peak", "y", "contender", "label", "text"), "size", 6.5, "nudge_y", 0.36);
        bytesAxis(plot, "x", "dot: peak; ring: garbage (log scale)", most, width == Chart.Width.WIDE ? 10 : 100);
        return Charts.contendersDownTheSide(plot, contenders, new Palette(race.results()))
                .svg(width, 110 + 44 * contenders.size());
    }

    /** A logarithmic axis up to so many bytes, each of whose labels is {@code step} times the last. */
    static void bytesAxis(Plot plot, String axis, String name, double most, int step) {
        List<Double> breaks = DoubleStream.iterate(LEAST_BYTES, bytes -> bytes * step)
                .limit(9)
                .boxed()
                .toList();
        plot.logScale(
                axis,
                name,
                List.of(LEAST_BYTES / 3, most * 5),
                breaks,
                bytes -> Figures.bytes(bytes).replaceAll("\\.0+ ", " "));
    }
}

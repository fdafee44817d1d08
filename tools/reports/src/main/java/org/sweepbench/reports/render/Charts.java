package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Plot.LEAST_BYTES;
import static org.sweepbench.reports.render.Plot.label;
import static org.sweepbench.reports.render.Plot.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** The charts that compare contenders. Times span many powers of ten, so they are dots and lines on log axes, never bars. */
public final class Charts {
    private Charts() {}

    /** Each contender's mean speed against the reference, with its interval. */
    public static String summary(Race race, List<String> contenders, Chart.Width width) {
        String title = "Speed relative to " + label(race.reference()) + ", " + label(RaceText.boards(race));
        Plot plot = new Plot(title, width, "contender", "ratio", "low", "high", "text", "textAt");
        List<Estimate> ratios = contenders.stream()
                .map(name -> race.overall().speed(name, race.reference()).orElseThrow())
                .toList();
        // A label stands clear of its point by a share of the axis, however many powers of ten that spans.
        var values = ratios.stream().mapToDouble(Estimate::value).summaryStatistics();
        double gap = StrictMath.pow(values.getMax() / values.getMin() + 4, width.pick(0.02, 0.06));
        for (int i = 0; i < ratios.size(); i++) {
            Estimate ratio = ratios.get(i);
            // A vague interval is not drawn. It can span many powers of ten, and would leave no room for the rest.
            boolean drawn = ratio.hasInterval() && !ratio.isVague();
            double low = drawn ? ratio.low() : ratio.value();
            double high = drawn ? ratio.high() : ratio.value();
            String text = ratio.isVague() ? Figures.withInterval(ratio) : Figures.times(ratio.value());
            plot.add(label(contenders.get(i)), ratio.value(), low, high, text, high * gap);
        }
        double from = Math.min(1, plot.range("low").getMin());
        double to = Math.max(1, plot.range("high").getMax()) * StrictMath.pow(gap, 6);
        String axis = "times as fast (log" + (race.results().isProvisional() ? "; provisional)" : "; 95% intervals)");
        var intervals = map("x", "low", "xend", "high", "y", "contender", "yend", "contender", "color", "contender");
        return plot.layer("vline", map(), "xintercept", 1.0, "color", "#888888", "linetype", "dashed")
                .layer("segment", intervals, "size", 1.2)
                .dots("ratio", "contender", 5.5)
                .labels("textAt", "contender", 6.5, 0)
                .logScale("x", axis, from, to, ratio -> Figures.plain(ratio) + "×")
                .colours(new Palette(race.results()), contenders)
                .rows(contenders)
                .svg(110 + 27 * contenders.size());
    }

    public static String byShape(Race race, Chart.Width width) {
        Plot plot = new Plot("Time for one click", width, "contender", "shape", "time");
        List<String> shapes = race.tasks().stream().map(Task::shape).toList();
        // Long names may be the same once they are cut, and would then share a panel.
        boolean numbered = Set.copyOf(Plot.labelsOf(shapes)).size() < shapes.size();
        for (Measurement one : race.measurements()) {
            String shape = one.of().shape();
            String panel = (numbered ? (shapes.indexOf(shape) + 1) + ": " : "") + label(shape);
            plot.add(label(one.of().contender()), panel, one.nanos());
        }
        List<String> contenders = race.ranked().stream()
                .filter(contendersOf(race.measurements())::contains)
                .toList();
        int perRow = width.pick(3, 1);
        int rows = (shapes.size() - 1) / perRow + 1;
        return plot.dots("time", "contender", 4.5)
                .panels("shape", perRow)
                .timeAxis("x", "time (log; left is faster)", 1)
                .colours(new Palette(race.results()), contenders)
                .rows(contenders)
                .svg(90 + (width.pick(50, 75) + 19 * contenders.size()) * rows);
    }

    /** Each contender's peak memory as a dot, and its garbage as a ring. Every one of the contenders must have a peak. */
    public static String memory(Race race, List<String> contenders, Chart.Width width) {
        String title = "Peak memory, the most on " + label(RaceText.boards(race));
        Plot plot = new Plot(title, width, "contender", "peak", "garbage", "text");
        for (String contender : contenders) {
            double peak = race.footprint(contender).peak().orElseThrow();
            double garbage = race.footprint(contender).garbage().orElse(peak);
            plot.add(label(contender), Math.max(LEAST_BYTES, peak), Math.max(LEAST_BYTES, garbage), Figures.peak(peak));
        }
        return plot.layer("point", map("x", "garbage", "y", "contender"), "size", 5.5, "shape", 1, "color", "#555555")
                .dots("peak", "contender", 5.5)
                .layer("text", map("x", "peak", "y", "contender", "label", "text"), "size", 6.5, "nudge_y", 0.36)
                .bytesAxis("x", "dot: peak; ring: garbage (log scale)", width.pick(10, 100), "peak", "garbage")
                .colours(new Palette(race.results()), contenders)
                .rows(contenders)
                .svg(110 + 44 * contenders.size());
    }

    public static String overSize(Race race, Chart.Width width) {
        Plot plot = new Plot("Time for one click, against board size", width, "contender", "x", "time");
        List<Measurement> measured = race.measurements();
        measured.forEach(one ->
                plot.add(label(one.of().contender()), (double) one.of().size().rows(), one.nanos()));
        List<Double> sides = new ArrayList<>();
        measured.stream().mapToDouble(one -> one.of().size().rows()).sorted().forEach(side -> {
            if (sides.isEmpty() || side > 1.5 * sides.get(sides.size() - 1)) {
                sides.add(side);
            }
        });
        List<Double> limits = List.of(sides.get(0) / 1.6, sides.get(sides.size() - 1) * 1.6);
        plot.logScale("x", "side of the board (log scale)", limits, sides, Figures::plain);
        return lines(plot.timeAxis("y", "time (log scale)", 1), race, measured);
    }

    public static String overDensity(Race race, Chart.Width width) {
        Plot plot = new Plot("Time for each revealed cell, against mine density", width, "contender", "x", "time");
        List<Measurement> measured = race.measurements().stream()
                .filter(one -> one.cells().isPresent())
                .toList();
        for (Measurement one : measured) {
            plot.add(
                    label(one.of().contender()),
                    percent(one.of().task()),
                    one.nanosPerCell().orElseThrow());
        }
        plot.scale("x", "name", "mines (%)");
        return lines(plot.timeAxis("y", "time for a cell (log scale)", 1), race, measured);
    }

    public static double percent(Task task) {
        return task.density().orElseThrow();
    }

    /** A line for each contender, through the columns {@code x} and {@code time}. */
    private static String lines(Plot plot, Race race, List<Measurement> measured) {
        List<String> contenders = contendersOf(measured);
        Palette palette = new Palette(race.results());
        return plot.colours(palette, contenders)
                .layer("line", map("x", "x", "y", "time", "color", "contender"), "size", 0.9)
                .layer("point", map("x", "x", "y", "time", "color", "contender", "shape", "contender"), "size", 3.5)
                .scale("shape", "name", "", "values", palette.markers(contenders), "limits", Plot.labelsOf(contenders))
                .svg(440);
    }

    private static List<String> contendersOf(List<Measurement> measured) {
        return measured.stream()
                .map(one -> one.of().contender())
                .distinct()
                .sorted(Race.ORDER)
                .toList();
    }
}

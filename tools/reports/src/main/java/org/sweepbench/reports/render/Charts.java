package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Plot.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.sweepbench.platform.message.Text;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** The report's charts. Times span many powers of ten, so they are dots and lines on log axes, never bars. */
public final class Charts {
    private static final int LONGEST_LABEL = 28;

    private Charts() {}

    public static String summary(Race race, List<String> contenders, Chart.Width width) {
        String title = "Speed relative to " + label(race.reference()) + ", " + label(RaceText.boards(race));
        Plot plot = new Plot(title, "contender", "ratio", "low", "high", "text", "textAt");
        // A label stands clear of its point by a share of the axis, however many powers of ten that spans.
        double span = race.overall()
                .speed(contenders.get(0), contenders.get(contenders.size() - 1))
                .orElseThrow()
                .value();
        double gap = StrictMath.pow(span + 4, width == Chart.Width.WIDE ? 0.02 : 0.06);
        double from = 1;
        double to = 1;
        for (String contender : contenders) {
            Estimate ratio = race.overall().speed(contender, race.reference()).orElseThrow();
            boolean interval = !contender.equals(race.reference());
            double low = interval ? drawnLow(ratio) : ratio.value();
            double high = interval ? drawnHigh(ratio) : ratio.value();
            String text = ratio.isVague() ? Figures.withInterval(ratio) : Figures.times(ratio.value());
            plot.add(label(contender), ratio.value(), low, high, text, high * gap);
            from = Math.min(from, low);
            to = Math.max(to, high);
        }
        String axis = "times as fast (log" + (race.results().isProvisional() ? "; provisional)" : "; 95% intervals)");
        var intervals = map("x", "low", "xend", "high", "y", "contender", "yend", "contender", "color", "contender");
        plot.layer("vline", map(), "xintercept", 1.0, "color", "#888888", "linetype", "dashed")
                .layer("segment", intervals, "size", 1.2)
                .layer("point", map("x", "ratio", "y", "contender", "color", "contender"), "size", 5.5)
                .labels(map("x", "textAt", "y", "contender", "label", "text"), 6.5, 0)
                .logScale("x", axis, from, to * StrictMath.pow(gap, 6), Charts::times);
        return contendersDownTheSide(plot, contenders, new Palette(race.results()))
                .svg(width, 110 + 27 * contenders.size());
    }

    public static String byShape(Race race, Chart.Width width) {

        List<Measurement> measured = race.tasks().stream()
                .flatMap(task -> race.contenders().stream().flatMap(contender -> race.at(contender, task).stream()))
                .toList();
        Plot plot = new Plot("Time for one click", "contender", "shape", "time");
        List<String> shapes = race.tasks().stream().map(Task::shape).toList();
        // Long names may be the same once they are cut, and would then share a panel.
        boolean numbered = labels(shapes).stream().distinct().count() < shapes.size();
        for (Measurement one : measured) {
            String shape = one.of().shape();
            String panel = (numbered ? (shapes.indexOf(shape) + 1) + ": " : "") + label(shape);
            plot.add(label(one.of().contender()), panel, one.nanos());
        }
        List<String> contenders =
                race.ranked().stream().filter(contendersOf(measured)::contains).toList();
        plot.layer("point", map("x", "time", "y", "contender", "color", "contender"), "size", 4.5)
                .panels("shape", width.panels(3));
        timeAxis(plot, "x", "time (log; left is faster)", measured.stream().mapToDouble(Measurement::nanos));
        return contendersDownTheSide(plot, contenders, new Palette(race.results()))
                .svg(
                        width,
                        90
                                + ((width == Chart.Width.WIDE ? 50 : 75) + 19 * contenders.size())
                                        * width.rows(race.tasks().size(), 3));
    }

    public static String overSize(List<Measurement> measured, Palette palette, Chart.Width width) {
        Plot plot = new Plot("Time for one click, against board size", "contender", "x", "y");
        for (Measurement one : measured) {
            Case of = one.of();
            plot.add(label(of.contender()), (double) of.size().rows(), one.nanos());
        }
        List<Double> sides = new ArrayList<>();
        measured.stream().mapToDouble(one -> one.of().size().rows()).sorted().forEach(side -> {
            if (sides.isEmpty() || side > 1.5 * sides.get(sides.size() - 1)) {
                sides.add(side);
            }
        });
        List<Double> limits = List.of(sides.get(0) / 1.6, sides.get(sides.size() - 1) * 1.6);
        plot.logScale("x", "side of the board (log scale)", limits, sides, Figures::plain);
        timeAxis(plot, "y", "time (log scale)", measured.stream().mapToDouble(Measurement::nanos));
        return linesByContender(plot, contendersOf(measured), palette).svg(width, 440);
    }

    public static String overDensity(List<Measurement> measured, Palette palette, Chart.Width width) {
        Plot plot = new Plot("Time for each revealed cell, against mine density", "contender", "x", "y");
        ToDoubleFunction<Measurement> perCell = one -> one.nanosPerCell().orElseThrow();
        measured.forEach(
                one -> plot.add(label(one.of().contender()), percent(one.of().task()), perCell.applyAsDouble(one)));
        timeAxis(plot, "y", "time for a cell (log scale)", measured.stream().mapToDouble(perCell));
        return linesByContender(plot.scale("x", "name", "mines (%)"), contendersOf(measured), palette)
                .svg(width, 440);
    }

    public static String staircase(Race race, List<String> rungs, Chart.Width width) {
        String title = "Speed relative to " + label(race.reference()) + ", rung by rung";
        Plot plot = new Plot(title, "left", "x", "right", "y", "below", "low", "high", "text", "textAt");
        if (width == Chart.Width.WIDE) {
            plot.withSlantedLabels();
        }
        List<Estimate> speeds = rungs.stream()
                .map(rung -> race.overall().speed(rung, race.reference()).orElseThrow())
                .toList();
        List<Double> places = new ArrayList<>();
        List<String> names = new ArrayList<>();
        double lowest = 1;
        double highest = 1;
        for (int i = 0; i < rungs.size(); i++) {
            Estimate speed = speeds.get(i);
            double low = drawnLow(speed);
            double high = drawnHigh(speed);
            double below = speeds.get(Math.max(i - 1, 0)).value();
            String text = Figures.times(speed.value());
            plot.add(i - 0.5, (double) i, i + 0.5, speed.value(), below, low, high, text, high * 1.2);
            places.add((double) i);
            names.add(width == Chart.Width.WIDE ? label(rungs.get(i)) : Integer.toString(i + 1));
            lowest = Math.min(lowest, low);
            highest = Math.max(highest, high);
        }
        return plot.layer("hline", map(), "yintercept", 1.0, "color", "#888888", "linetype", "dashed")
                .labels(map("x", "x", "y", "textAt", "label", "text"), width == Chart.Width.WIDE ? 7 : 5.5, 0.5)
                .segments("left", "below", "left", "y", "#0077BB", 0.6)
                .segments("left", "y", "right", "y", "#0077BB", 2.0)
                .segments("x", "low", "x", "high", "#444444", 0.8)
                .scale("x", "name", "", "breaks", places, "labels", names)
                .logScale(
                        "y", "times as fast (log scale; lines are 95% intervals)", lowest, highest * 1.4, Charts::times)
                .svg(width, 440);
    }

    private static String times(double ratio) {
        return Figures.plain(ratio) + "×";
    }

    /** A vague interval is not drawn. It can span many powers of ten, and would leave no room for the rest. */
    private static double drawnLow(Estimate ratio) {
        return ratio.hasInterval() && !ratio.isVague() ? ratio.low() : ratio.value();
    }

    private static double drawnHigh(Estimate ratio) {
        return ratio.hasInterval() && !ratio.isVague() ? ratio.high() : ratio.value();
    }

    public static double percent(Task task) {
        return task.density().orElseThrow();
    }

    static Plot contendersDownTheSide(Plot plot, List<String> contenders, Palette palette) {
        List<String> bottomUp = new ArrayList<>(labels(contenders));
        Collections.reverse(bottomUp);
        return colours(plot, contenders, palette)
                .scale("y", "name", "", "discrete", true, "expand", List.of(0.0, 0.7), "limits", bottomUp)
                .withoutLegend();
    }

    private static Plot linesByContender(Plot plot, List<String> contenders, Palette palette) {
        return colours(plot, contenders, palette)
                .layer("line", map("x", "x", "y", "y", "color", "contender"), "size", 0.9)
                .layer("point", map("x", "x", "y", "y", "color", "contender", "shape", "contender"), "size", 3.5)
                .scale("shape", "name", "", "values", palette.markers(contenders), "limits", labels(contenders));
    }

    private static Plot colours(Plot plot, List<String> contenders, Palette palette) {
        return plot.scale("color", "name", "", "values", palette.colours(contenders), "limits", labels(contenders));
    }

    static void timeAxis(Plot plot, String aesthetic, String name, DoubleStream nanos) {
        var range = nanos.summaryStatistics();
        plot.logScale(
                aesthetic,
                name,
                range.getMin(),
                range.getMax(),
                value -> Figures.time(value).replaceAll("\\.0+ |(?<=\\.\\d{1,9}[1-9]|\\.[1-9])0+ ", " "));
    }

    private static List<String> contendersOf(List<Measurement> measured) {
        return measured.stream()
                .map(one -> one.of().contender())
                .distinct()
                .sorted(Race.ORDER)
                .toList();
    }

    private static List<String> labels(List<String> contenders) {
        return contenders.stream().map(Charts::label).toList();
    }

    /** Cuts a long name in the middle, since names that differ mostly do so at an end. */
    static String label(String name) {
        String text = Text.oneLine(name);
        return text.length() <= LONGEST_LABEL
                ? text
                : text.substring(0, LONGEST_LABEL / 2) + "…" + text.substring(text.length() - LONGEST_LABEL / 2);
    }
}

package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Plot.LEAST_BYTES;
import static org.sweepbench.reports.render.Plot.label;
import static org.sweepbench.reports.render.Plot.map;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** The charts that compare the four algorithms. */
public final class ClassicsCharts {
    private static final String ON_GREY = "#B8BEC8";
    private static final String SEVERAL = "several";
    // One for each Classic, and then one for a tile that names several.
    private static final List<String> TINTS = List.of("#FFCCCC", "#BBCCEE", "#CCDDAA", "#EEEEBB", "#E4E6EA");

    /** The most memory that a contender needed. */
    public record Peak(String contender, double bytes) {}

    private ClassicsCharts() {}

    public static String timeAndMemory(Race race, List<Peak> peaks, Chart.Width width) {
        String title = "The classics' time and memory, on " + label(RaceText.boards(race));
        Plot plot = new Plot(title, width, "contender", "time", "peak", "text", "textAt");
        for (Peak peak : peaks) {
            Classic classic = Classic.of(peak.contender).orElseThrow();
            double time = race.overall().time(peak.contender).orElseThrow();
            double drawn = Math.max(LEAST_BYTES, peak.bytes);
            // A label stands above its point, unless the next point is too close there.
            boolean crowded = peaks.stream().anyMatch(other -> other.bytes > drawn && other.bytes < 6 * drawn);
            String text = classic.inWords() + ": " + Figures.time(time) + ", " + Figures.peak(peak.bytes);
            plot.add(classic.strategy(), time, drawn, text, crowded ? drawn / 2.2 : drawn * 2.2);
        }
        return plot.labels("time", "textAt", width.pick(8, 6), 0.5)
                .dots("time", "peak", 7)
                .bytesAxis("y", "peak memory (log scale)", 10, "peak")
                .timeAxis("x", "time for one click (log scale)", 1.5)
                .colours(new Palette(race.results()), Contenders.CLASSICS)
                .withoutLegend()
                .svg(440);
    }

    /** Each algorithm as a range from its fastest spelling to its slowest, with a panel for each JVM. */
    public static String ranges(List<Race> jvms, List<Classic> classics, Chart.Width width) {
        String title = "Each algorithm, from its fastest spelling to its slowest";
        Plot plot = new Plot(title, width, "jvm", "contender", "classic", "time", "fastest");
        for (Race race : jvms) {
            Map<Classic, Double> fastest = new EnumMap<>(Classic.class);
            for (String spelling : race.overall().finishers()) {
                Classic classic = Classic.of(spelling).orElseThrow();
                double time = race.overall().time(spelling).orElseThrow();
                fastest.putIfAbsent(classic, time);
                plot.add(RaceText.jvm(race), classic.strategy(), classic.inWords(), time, fastest.get(classic));
            }
        }
        var ranges = map("x", "fastest", "xend", "time", "y", "classic", "yend", "classic");
        return plot.layer("segment", ranges, "color", ON_GREY, "size", 3.0)
                .dots("time", "classic", 5)
                .rows(classics.stream().map(Classic::inWords).toList())
                .panels("jvm", 1)
                .timeAxis("x", "time for one click (log; a dot is one spelling)", 1)
                .colours(new Palette(jvms.get(0).results()), Contenders.CLASSICS)
                .svg(80 + 200 * jvms.size());
    }

    /** A grid of sizes and densities, in which each tile names the fastest classic. The race has only classics. */
    public static String tradeOff(Race race, Chart.Width width) {
        String title =
                "The fastest classic, by size and density" + (race.results().isProvisional() ? " (provisional)" : "");
        Plot plot = new Plot(title, width, "mines", "size", "winner", "text");
        for (Task task : race.tasks()) {
            List<String> best = race.on(task).leaders(any -> true).stream()
                    .map(name -> Classic.of(name).orElseThrow().inWords())
                    .toList();
            String names = best.size() == race.contenders().size() ? "none is\nahead" : String.join(" or\n", best);
            String star = overflows(race.results(), task) ? " *" : "";
            plot.add(minesOf(task), Figures.size(task), best.size() == 1 ? best.get(0) : SEVERAL, names + star);
        }
        List<String> densities = sorted(race, Charts::percent, ClassicsCharts::minesOf);
        List<String> sizes = sorted(race, task -> (double) task.size().cells(), Figures::size);
        List<String> winners = Stream.concat(Stream.of(Classic.values()).map(Classic::inWords), Stream.of(SEVERAL))
                .toList();
        var texts = map("x", "mines", "y", "size", "label", "text");
        return plot.layer("tile", map("x", "mines", "y", "size", "fill", "winner"), "color", "white", "size", 1.5)
                .layer("text", texts, "size", width.pick(7.0, 5.0), "color", "#111111")
                .scale("fill", "limits", winners, "values", TINTS)
                .namedAxis("x", "mines\n* recursion overflows a default stack", densities, 0)
                .namedAxis("y", "", sizes, 0)
                .stretched()
                .withoutLegend()
                .svg(130 + 62 * sizes.size());
    }

    private static boolean overflows(Results results, Task task) {
        long tooDeep = results.overflowSide().map(side -> (long) side * side).orElse(Long.MAX_VALUE);
        return Stream.of(Classic.RECURSION.strategy(), Classic.RECURSION.algorithm())
                .flatMap(name -> results.counts(task.by(name)).map(RunLog.Counts::peakFrontier).stream())
                .anyMatch(depth -> depth >= tooDeep);
    }

    private static String minesOf(Task task) {
        return Figures.plain(Charts.percent(task)) + "%";
    }

    private static List<String> sorted(Race race, ToDoubleFunction<Task> order, Function<Task, String> label) {
        return race.tasks().stream()
                .sorted(Comparator.comparingDouble(order))
                .map(label)
                .distinct()
                .toList();
    }
}

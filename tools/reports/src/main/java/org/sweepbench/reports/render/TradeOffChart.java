package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Plot.map;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** A grid of board sizes and mine densities, in which each tile names the fastest classic. */
public final class TradeOffChart {
    private static final String SEVERAL = "several";
    // One for each Classic, and then one for a tile that names several.
    private static final List<String> TINTS = List.of("#FFCCCC", "#BBCCEE", "#CCDDAA", "#EEEEBB", "#E4E6EA");

    private TradeOffChart() {}

    /** The race has only classics, on tasks that each have a density. A tile gets a star where recursion would overflow. */
    public static String of(Race race, Predicate<Task> overflows, Chart.Width width) {
        Plot plot = new Plot(
                "The fastest classic, by size and density" + (race.results().isProvisional() ? " (provisional)" : ""),
                "mines",
                "size",
                "winner",
                "text");
        for (Task task : race.tasks()) {
            List<String> best = race.on(task).leaders(any -> true).stream()
                    .map(name -> Classic.of(name).orElseThrow().inWords())
                    .toList();
            String names = best.size() == race.contenders().size() ? "none is\nahead" : String.join(" or\n", best);
            plot.add(
                    minesOf(task),
                    Figures.size(task),
                    best.size() == 1 ? best.get(0) : SEVERAL,
                    names + (overflows.test(task) ? " *" : ""));
        }
        List<String> densities = sorted(race, Comparator.comparingDouble(Charts::percent), TradeOffChart::minesOf);
        List<String> sizes =
                sorted(race, Comparator.comparingLong(task -> task.size().cells()), Figures::size);
        List<String> winners = Stream.concat(Stream.of(Classic.values()).map(Classic::inWords), Stream.of(SEVERAL))
                .toList();
        return plot.layer("tile", map("x", "mines", "y", "size", "fill", "winner"), "color", "white", "size", 1.5)
                .layer(
                        "text",
                        map("x", "mines", "y", "size", "label", "text"),
                        "size",
                        width == Chart.Width.WIDE ? 7.0 : 5.0,
                        "color",
                        "#111111")
                .scale("fill", "limits", winners, "values", TINTS)
                .scale(
                        "x",
                        "name",
                        "mines\n* recursion overflows a default stack",
                        "discrete",
                        true,
                        "limits",
                        densities,
                        "expand",
                        List.of(0.0, 0.0))
                .scale("y", "name", "", "discrete", true, "limits", sizes, "expand", List.of(0.0, 0.0))
                .stretched()
                .withoutLegend()
                .svg(width, 130 + 62 * sizes.size());
    }

    private static String minesOf(Task task) {
        return Figures.plain(Charts.percent(task)) + "%";
    }

    private static List<String> sorted(Race race, Comparator<Task> order, Function<Task, String> label) {
        return race.tasks().stream().sorted(order).map(label).distinct().toList();
    }
}

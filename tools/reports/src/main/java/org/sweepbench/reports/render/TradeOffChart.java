package org.sweepbench.reports.render;

import static org.sweepbench.reports.render.Plot.map;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** A grid of board sizes and mine densities, in which each tile names the fastest classic. */
public final class TradeOffChart {
    private static final String TIE = "tie";
    private static final String TIE_COLOUR = "#E4E6EA";
    private static final Map<String, String> SHORT_NAMES = Map.of(
            "bfs-deque", "queue", "dfs-recursive", "recursion", "dfs-stack", "stack", "union-find", "union-find");
    private static final Map<String, String> TINTS =
            Map.of("bfs-deque", "#FFCCCC", "dfs-recursive", "#BBCCEE", "dfs-stack", "#CCDDAA", "union-find", "#EEEEBB");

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
            List<String> best = race.on(task).leaders();
            String names = best.size() == race.contenders().size()
                    ? "none is\nahead"
                    : best.stream().map(SHORT_NAMES::get).collect(Collectors.joining(" =\n"));
            plot.add(
                    minesOf(task),
                    Figures.size(task),
                    best.size() == 1 ? best.get(0) : TIE,
                    names + (overflows.test(task) ? " *" : ""));
        }
        List<String> densities = sorted(race, Comparator.comparingDouble(Charts::percent), TradeOffChart::minesOf);
        List<String> sizes =
                sorted(race, Comparator.comparingLong(task -> task.size().cells()), Figures::size);
        List<String> winners =
                Stream.concat(race.contenders().stream(), Stream.of(TIE)).toList();
        return plot.layer("tile", map("x", "mines", "y", "size", "fill", "winner"), "color", "white", "size", 1.5)
                .layer(
                        "text",
                        map("x", "mines", "y", "size", "label", "text"),
                        "size",
                        width == Chart.Width.WIDE ? 7.0 : 5.0,
                        "color",
                        "#111111")
                .scale(
                        "fill",
                        "limits",
                        winners,
                        "values",
                        winners.stream()
                                .map(name -> TINTS.getOrDefault(name, TIE_COLOUR))
                                .toList())
                .scale(
                        "x",
                        "name",
                        "mines\n= not shown to differ\n* plain recursion overflows",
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

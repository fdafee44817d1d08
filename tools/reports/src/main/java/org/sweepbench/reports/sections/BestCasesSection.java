package org.sweepbench.reports.sections;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.reports.render.TradeOffChart;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Footprint;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** Where each classic wins: its best case in this run, and the fastest over board size and mine density. */
public final class TradeOffSection {
    /** Among many boards one will seem to lead by chance, so a win must be by more than this. */
    private static final double LEAST_LEAD = 1.05;

    private static final double LEAST_SAVING = 2;

    private record Win(Task task, String next, Estimate lead) {}

    private TradeOffSection() {}

    /** Only a run that tried the classics on more than its main boards can say where they win. */
    public static void addTo(Page page, Race main) {
        Race all = classics(main.results(), of -> true, Benchmark.LARGE_CLICK, Benchmark.EXPERT_BOARDS);
        if (all.contenders().size() < 2 || main.tasks().containsAll(all.commonTasks())) {
            return;
        }
        Race grid = grid(main.results());
        page.heading(2, "Where each classic wins");
        if (!grid.tasks().isEmpty()) {
            page.chart(
                    "trade-off",
                    "The fastest classic, by board size and mine density",
                    width -> TradeOffChart.of(grid, task -> overflows(main.results(), task), width));
        }
        if (!main.results().isProvisional()) {
            Table cases = Table.headed(3, "", "fastest", "needs the least memory");
            all.contenders().forEach(classic -> cases.add(classic, bestTime(all, classic), bestMemory(all, classic)));
            page.table(
                    "Each classic's best case, of the " + all.commonTasks().size()
                            + " that this run tried, against the next best classic there. A win must surely be by over "
                            + Figures.percent(LEAST_LEAD - 1) + " in time, or by " + Figures.plain(LEAST_SAVING)
                            + " times in memory.",
                    cases);
        }
        SweepSections.addTable(page, grid);
    }

    /** The classics on the densities that they all ran, if those have several sizes. Otherwise a race with no task. */
    static Race grid(Results results) {
        Race dense = classics(results, of -> of.task().density().isPresent(), Benchmark.LARGE_CLICK);
        boolean isGrid = dense.contenders().size() > 1
                && dense.commonTasks().stream().map(Task::size).distinct().count() > 1;
        return dense.where(of -> isGrid && dense.commonTasks().contains(of.task()));
    }

    private static Race classics(Results results, Predicate<Case> wanted, Benchmark... benchmarks) {
        return Race.of(results, benchmarks).where(wanted.and(of -> Contenders.CLASSICS.contains(of.contender())));
    }

    private static boolean overflows(Results results, Task task) {
        return results.counts(task.by(Contenders.RECURSION))
                .map(RunFacts.Counts::peakFrontier)
                .flatMap(depth -> results.overflowSide().filter(side -> depth >= (long) side * side))
                .isPresent();
    }

    private static String bestTime(Race all, String classic) {
        Optional<String> onAClick = all.commonTasks().stream()
                .flatMap(task -> winOn(all, task, classic).stream())
                .filter(win -> win.lead().low() > LEAST_LEAD)
                .max(Comparator.comparingDouble(win -> win.lead().low()))
                .map(win -> "on " + nameOf(win.task()) + ": " + Figures.withInterval(win.lead()) + " as fast as "
                        + win.next());
        Optional<String> onWalls =
                classic.equals(Contenders.UNION_FIND) ? asWallsFall(all.results()) : Optional.empty();
        return Stream.concat(onAClick.stream(), onWalls.stream())
                .reduce((first, second) -> first + "; " + second)
                .orElse("no case found");
    }

    private static Optional<String> asWallsFall(Results results) {
        return ExperimentsSection.Pair.allIn(results, Benchmark.WALLS_BY_UNION_FIND, Benchmark.WALLS_BY_SEARCH).stream()
                .map(pair -> Ratios.of(results, pair.second(), pair.first()))
                .filter(lead -> lead.low() > LEAST_LEAD)
                .findFirst()
                .map(lead -> "as walls come down: " + Figures.withInterval(lead) + " as fast as a search");
    }

    private static Optional<Win> winOn(Race all, Task task, String classic) {
        return all.on(task).finishers().stream()
                .filter(other -> !other.equals(classic))
                .findFirst()
                .flatMap(next -> all.speedUp(classic, next, task).map(lead -> new Win(task, next, lead)));
    }

    private static String bestMemory(Race all, String classic) {
        double bestSaving = LEAST_SAVING;
        String best = MemorySection.byPeak(all.on(all.commonTasks().get(0)), all.contenders())
                        .isEmpty()
                ? ""
                : "no case found";
        for (Task task : all.commonTasks()) {
            Race one = all.on(task);
            List<String> order = MemorySection.byPeak(one, all.contenders());
            if (order.size() == all.contenders().size() && order.get(0).equals(classic)) {
                double own = Footprint.of(one, classic).peak().orElseThrow();
                double next = Footprint.of(one, order.get(1)).peak().orElseThrow();
                double saving = next / Math.max(own, Figures.LEAST_PEAK);
                if (saving > bestSaving) {
                    bestSaving = saving;
                    best = "on " + nameOf(task) + ": " + Figures.peak(own) + ", against " + Figures.peak(next) + " for "
                            + order.get(1);
                }
            }
        }
        return best;
    }

    private static String nameOf(Task task) {
        return task.is(Benchmark.EXPERT_BOARDS) ? "an Expert board" : Figures.board(task);
    }
}

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ranking;

/** Where each classic wins, in time and in memory, of all the boards on which a run tried them. */
final class BestCasesSection {
    private static final double LEAST_SAVING = 2;
    private static final String NOWHERE = "nowhere";

    private record Win(Task task, String next, double factor, String figures) {}

    private BestCasesSection() {}

    static void addTo(Page page, Race all) {
        Race race = all.where(of -> ClassicsSection.oneForEachClassic(
                        all.where(other -> other.task().equals(of.task())).contenders())
                .contains(of.contender()));
        List<Task> tasks = race.tasks().stream()
                .filter(task -> race.on(task).finishers().size() > 1)
                .toList();
        RaceSections.start(
                page,
                "Where each classic wins",
                "This section looks for each classic's best case, on the " + Text.count(tasks.size(), "board")
                        + " where the run tried them.",
                race);
        Table table = Table.headed(3, "", "is the fastest", "needs the least memory");
        boolean hasPeaks = race.cases().stream()
                .anyMatch(of -> ClassicsSection.peakOf(race, of.contender(), List.of(of.task()))
                        .isPresent());
        List<String> losers = new ArrayList<>();
        for (Classic classic : race.contenders().stream()
                .map(ClassicsSection::classicOf)
                .distinct()
                .sorted()
                .toList()) {
            Optional<String> time = best(tasks, task -> inTime(race, task, classic));
            Optional<String> memory = best(tasks, task -> inMemory(race, task, classic));
            table.add(classic.inWords(), time.orElse(NOWHERE), memory.orElse(hasPeaks ? NOWHERE : "not measured"));
            if (time.isEmpty() && memory.isEmpty()) {
                losers.add(classic.inWords());
            }
        }
        if (!losers.isEmpty()) {
            page.lead(
                    "This run shows no win for " + RaceText.list(losers) + ",",
                    hasPeaks ? "in time or in memory." : "in time.");
        }
        page.table(
                "Each classic's best case, against the next best classic there. To win, it must be ahead of all the others, or need at most half their memory.",
                table);
    }

    private static Optional<String> best(List<Task> tasks, Function<Task, Optional<Win>> winOn) {
        return tasks.stream()
                .flatMap(task -> winOn.apply(task).stream())
                .max(Comparator.comparingDouble(Win::factor))
                .map(win ->
                        "on " + (win.task().is(Benchmark.EXPERT_BOARDS) ? "an Expert board" : Figures.board(win.task()))
                                + ": " + win.figures() + " "
                                + ClassicsSection.classicOf(win.next()).inWords());
    }

    private static Optional<Win> inTime(Race race, Task task, Classic classic) {
        Ranking ranking = race.on(task);
        List<String> leaders = ranking.leaders(any -> true);
        if (leaders.size() > 1 || !classic.isRunBy(leaders.get(0))) {
            return Optional.empty();
        }
        String next = ranking.finishers().get(1);
        return ranking.lead(leaders.get(0), next)
                .map(lead -> new Win(task, next, lead.speed().low(), Figures.inWords(lead)));
    }

    private static Optional<Win> inMemory(Race race, Task task, Classic classic) {
        Map<String, Double> peaks = new HashMap<>();
        List<String> raced = race.on(task).finishers();
        raced.forEach(
                name -> ClassicsSection.peakOf(race, name, List.of(task)).ifPresent(peak -> peaks.put(name, peak)));
        List<Map.Entry<String, Double>> order =
                peaks.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList();
        if (order.size() < raced.size() || !classic.isRunBy(order.get(0).getKey())) {
            return Optional.empty();
        }
        double own = order.get(0).getValue();
        double next = order.get(1).getValue();
        return Optional.of(new Win(
                        task,
                        order.get(1).getKey(),
                        next / Math.max(own, Figures.LEAST_PEAK),
                        Figures.peak(own) + ", against " + Figures.peak(next) + " for"))
                .filter(win -> win.factor() >= LEAST_SAVING);
    }
}

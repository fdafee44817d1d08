package org.sweepbench.reports.sections;

import static java.util.Comparator.comparingDouble;
import static java.util.function.BinaryOperator.maxBy;
import static java.util.stream.Collectors.toMap;
import static org.sweepbench.reports.sections.ClassicsSection.classicOf;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.ClassicsCharts.Peak;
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

    /** How one contender beats the next on a task. The factor is the least by which it does. */
    private record Win(Task task, String winner, String next, double factor, String figures) {
        String inWords() {
            String board = task.is(Benchmark.EXPERT_BOARDS) ? "an Expert board" : Figures.board(task);
            return "on " + board + ": " + figures + " " + classicOf(next).inWords();
        }
    }

    private BestCasesSection() {}

    static void addTo(Page page, Race all) {
        Race race = all.where(of -> ClassicsSection.oneForEachClassic(
                        all.where(other -> other.task().equals(of.task())).contenders())
                .contains(of.contender()));
        List<Task> tasks = race.tasks().stream()
                .filter(task -> race.on(task).finishers().size() > 1)
                .toList();
        String question = "This section looks for each classic's best case, on the %s where the run tried them.";
        RaceSections.start(
                page, "Where each classic wins", question.formatted(Text.count(tasks.size(), "board")), race);
        Map<Classic, Win> time = best(tasks, task -> inTime(race, task));
        Map<Classic, Win> memory = best(tasks, task -> inMemory(race, task));
        boolean hasPeaks =
                race.tasks().stream().anyMatch(task -> !peaks(race, task).isEmpty());
        List<Classic> classics = race.contenders().stream()
                .map(ClassicsSection::classicOf)
                .distinct()
                .sorted()
                .toList();
        List<String> losers = classics.stream()
                .filter(classic -> !time.containsKey(classic) && !memory.containsKey(classic))
                .map(Classic::inWords)
                .toList();
        if (!losers.isEmpty()) {
            page.lead(
                    "This run shows no win for " + RaceText.list(losers) + ",",
                    hasPeaks ? "in time or in memory." : "in time.");
        }
        page.table(
                "Each classic's best case, against the next best classic there. To win, it must be ahead of all the others, or need at most half their memory.",
                Table.of(classics)
                        .words("", Classic::inWords)
                        .words("is the fastest", classic -> cell(time.get(classic)))
                        .words(
                                "needs the least memory",
                                classic -> hasPeaks ? cell(memory.get(classic)) : "not measured"));
    }

    private static String cell(@Nullable Win win) {
        return win == null ? "nowhere" : win.inWords();
    }

    private static Map<Classic, Win> best(List<Task> tasks, Function<Task, Optional<Win>> winOn) {
        return tasks.stream()
                .flatMap(task -> winOn.apply(task).stream())
                .collect(toMap(win -> classicOf(win.winner), win -> win, maxBy(comparingDouble(Win::factor))));
    }

    private static Optional<Win> inTime(Race race, Task task) {
        Ranking ranking = race.on(task);
        String first = ranking.finishers().get(0);
        String next = ranking.finishers().get(1);
        return ranking.lead(first, next)
                .filter(lead -> ranking.leaders(any -> true).size() == 1)
                .map(lead -> new Win(task, first, next, lead.speed().low(), Figures.inWords(lead)));
    }

    private static Optional<Win> inMemory(Race race, Task task) {
        List<Peak> peaks = peaks(race, task);
        if (peaks.size() < race.on(task).finishers().size()) {
            return Optional.empty();
        }
        Peak own = peaks.get(0);
        Peak next = peaks.get(1);
        double saving = next.bytes() / Math.max(own.bytes(), Figures.LEAST_PEAK);
        String figures = Figures.peak(own.bytes()) + ", against " + Figures.peak(next.bytes()) + " for";
        return Optional.of(new Win(task, own.contender(), next.contender(), saving, figures))
                .filter(win -> saving >= LEAST_SAVING);
    }

    private static List<Peak> peaks(Race race, Task task) {
        return ClassicsSection.peaks(race, race.on(task).finishers(), List.of(task));
    }
}

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;

/** The answer to the project's question: how the four classic algorithms rank, in time and in memory, and what breaks. */
public final class ClassicsSection {
    private static final List<String> CLASSICS = List.of("bfs-deque", "dfs-recursive", "dfs-stack", "union-find");

    private ClassicsSection() {}

    public static void addTo(Page page, Race race) {
        List<String> ranked =
                race.finishers().stream().filter(CLASSICS::contains).toList();
        if (ranked.size() < 2) {
            return;
        }
        page.heading(2, "The classic algorithms");
        page.lead(
                "For one click, over " + RaceText.boards(race) + ", " + ranking(race, ranked) + ".",
                speeds(race, ranked));
        page.paragraph(Stream.of(
                        memory(race, ranked),
                        ranked.contains("dfs-recursive") ? recursion(race) : "",
                        ranked.contains("union-find") ? smallClicks(race) : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" ")));
        page.chart(
                "classics",
                "The classics' speed relative to " + race.reference() + ", with intervals",
                width -> Charts.summary(race, ranked, width));
        page.table(Table.grid(
                ranked,
                race.commonTasks(),
                Task::shape,
                (classic, task) -> RaceText.speedUp(race, classic, race.reference(), task),
                task -> List.of()));
    }

    /** Each is set against the next. The order of the means decides nothing that their interval leaves open. */
    private static String ranking(Race race, List<String> ranked) {
        List<String> steps = new ArrayList<>();
        for (int i = 1; i < ranked.size(); i++) {
            Estimate lead = race.meanSpeedUp(ranked.get(i - 1), ranked.get(i)).orElseThrow();
            steps.add((i == 1 ? ranked.get(0) : "which")
                    + (lead.differsFromOne()
                            ? " is faster than "
                            : lead.isTie() ? " ties with " : " cannot be told from ")
                    + ranked.get(i));
        }
        return String.join(", ", steps);
    }

    private static String speeds(Race race, List<String> ranked) {
        return race.reference() + " takes "
                + Figures.time(race.meanTime(race.reference()).orElseThrow()) + ". Against that, "
                + RaceText.list(ranked.stream()
                        .filter(classic -> !classic.equals(race.reference()))
                        .map(classic -> classic + " has "
                                + Figures.withInterval(race.meanSpeedUp(classic, race.reference())
                                        .orElseThrow()) + " the speed")
                        .toList())
                + ".";
    }

    private static String memory(Race race, List<String> ranked) {
        List<String> most = ranked.stream()
                .flatMap(classic -> race.commonTasks().stream()
                        .flatMap(task -> race.at(classic, task).stream())
                        .flatMapToDouble(measured -> measured.bytes().stream())
                        .max()
                        .stream()
                        .mapToObj(bytes -> Figures.bytes(bytes) + " for " + classic))
                .toList();
        return most.isEmpty() ? "" : "The most heap that a click allocates is " + RaceText.list(most) + ".";
    }

    private static String recursion(Race race) {
        String depth = race.commonTasks().stream()
                .flatMap(task ->
                        race.results().counts(task.by("dfs-recursive")).map(RunFacts.Counts::peakFrontier).stream())
                .max(Comparator.naturalOrder())
                .map(calls -> "That leaves out the stack of dfs-recursive, whose calls nest up to "
                        + Figures.count(calls) + " deep. ")
                .orElse("");
        return (depth
                        + race.results()
                                .overflowSide()
                                .map(side -> "On a default stack, recursion overflows on an open " + side + "×" + side
                                        + " board.")
                                .orElse(""))
                .strip();
    }

    private static String smallClicks(Race main) {
        Race games = Race.of(main.results(), Benchmark.EXPERT_BOARDS);
        return games.meanSpeedUp("union-find", games.reference())
                .filter(speed -> speed.high() < 1)
                .map(speed -> "union-find labels the whole board for any click, so on an Expert board it has "
                        + Figures.withInterval(speed) + " the speed of " + games.reference() + ".")
                .orElse("");
    }
}

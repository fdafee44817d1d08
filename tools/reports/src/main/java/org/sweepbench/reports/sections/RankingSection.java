package org.sweepbench.reports.sections;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Lead.Standing;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ranking;

/** One click on some boards of one size, or on a user's: the ranking, and the times and ratios by board. */
public final class RankingSection {
    private static final int MOST_SHAPES_ON_A_TERMINAL = 8;

    private RankingSection() {}

    static void addTo(Page page, Race race) {
        RaceSections.start(
                page,
                "One click, " + RaceText.boards(race),
                "Each contender clicks the largest opening of each board. Speeds are taken against a reference, "
                        + race.reference() + ".",
                race);
        boolean isMain = race.kind() == RaceKind.MAIN;
        if (!race.commonTasks().isEmpty()) {
            if (isMain) {
                page.chart(
                        "summary",
                        "Speed relative to " + race.reference() + ", over " + RaceText.boards(race),
                        width -> Charts.summary(race, race.overall().finishers(), width));
                page.chart("shapes", "Time for a click, by shape", width -> Charts.byShape(race, width));
            }
            addMeans(page, race);
            addNotesOnContenders(page, race);
            addByBoard(page, race);
            HeadToHeadSection.addTo(page, race);
        }
        if (isMain || Race.main(race.results()).tasks().isEmpty()) {
            MemorySection.addTo(page, race);
        }
    }

    private static void addMeans(Page page, Race race) {
        List<String> yardsticks = Stream.of(race.reference(), Race.FASTEST_PEER, Contenders.FLOOR)
                .filter(name -> race.overall().time(name).isPresent())
                .distinct()
                .toList();
        page.table(
                "The ranking. A time is the geometric mean over the boards: the reference's, divided by the speed.",
                means(race, race.ranked(), yardsticks));
    }

    /** Each contender's geometric mean over the boards, and its speed against some others. */
    static Table<String> means(Race race, List<String> names, List<String> others) {
        return Table.named(names)
                .figures("mean time", name -> RaceText.meanTime(race, name))
                .figures(
                        others,
                        other -> "speed against " + other,
                        (name, other) -> RaceText.meanSpeedUp(race, name, other));
    }

    private static void addByBoard(Page page, Race race) {
        Table<String> times = Table.named(race.ranked());
        Table<String> speeds = Table.named(race.ranked());
        for (Task task : race.tasks()) {
            List<String> leaders = race.on(task).leaders(race::isStrategy);
            times.figures(task.shape(), name -> RaceText.time(race, name, task));
            speeds.column(task.shape(), true, name -> RaceText.speedUp(race, name, task), leaders::contains);
        }
        page.table("Time for a click.", times.withoutBlankRows());
        List<String> others =
                race.contenders().stream().filter(not(race::isStrategy)).toList();
        String leftOut = " Only a strategy that a caller can choose for an int[][] counts, which leaves out "
                + RaceText.list(others) + ".";
        page.table(
                "Speed against " + race.reference()
                        + ", on each board. Bold marks the fastest strategy, and any that it is not ahead of."
                        + (others.isEmpty() ? "" : leftOut),
                speeds.withoutBlankRows());
    }

    /** The ranking for a terminal: with each shape's time, unless there are too many for a line. */
    public static Table<?> ranking(Race race) {
        List<Task> shown = race.tasks().size() <= MOST_SHAPES_ON_A_TERMINAL ? race.tasks() : List.of();
        Function<Measurement, String> time = one -> Figures.time(one.nanos()) + Figures.settlingMark(one);
        Map<String, String> places = race.results().isProvisional() ? Map.of() : places(race.overall());
        return Table.of(race.ranked())
                .words("", name -> places.getOrDefault(name, "-"))
                .words("", name -> name)
                .figures("vs " + race.reference(), name -> RaceText.meanSpeedUp(race, name))
                .figures(shown, Task::shape, (name, task) -> RaceText.cell(race, name, task, time));
    }

    /** Only those that are ahead of a contender push it down, so level ones share a place. The floor has none. */
    private static Map<String, String> places(Ranking ranking) {
        List<String> placed = new ArrayList<>(ranking.finishers());
        placed.remove(Contenders.FLOOR);
        Map<String, String> places = new HashMap<>();
        long place = 1;
        for (String name : placed) {
            Stream<String> ahead = placed.stream().filter(other -> ranking.is(other, Standing.AHEAD, name));
            place = Math.max(place, 1 + ahead.count());
            places.put(name, Long.toString(place));
        }
        return places;
    }

    public static Optional<String> noteOnThreads(Race race) {
        List<Task> alone = race.withoutThreads();
        String where = alone.size() == race.tasks().size()
                ? "here"
                : "on " + RaceText.list(alone.stream().map(Task::shape).toList());
        return alone.isEmpty()
                ? Optional.empty()
                : Optional.of("parallel starts no thread " + where + ", so it is adaptive.");
    }

    private static void addNotesOnContenders(Page page, Race race) {
        List<String> notes = new ArrayList<>();
        if (race.contenders().contains(Contenders.PACKED)) {
            notes.add("packed clicks a board that is already packed" + packing(race) + ".");
        }
        race.contenders().stream()
                .filter(race.results()::hasOwnLayout)
                .forEach(name -> notes.add(name + " has a layout of its own, and its time leaves out making that."));
        noteOnThreads(race).ifPresent(notes::add);
        List<String> small =
                race.tasks().stream().filter(Task::isLearnable).map(Task::shape).toList();
        if (!small.isEmpty()) {
            notes.add((race.tasks().size() == 1 ? "Your board" : "A small board (" + String.join(", ", small) + ")")
                    + " is clicked again and again, so the processor can learn it. A first click may take longer.");
        }
        if (!notes.isEmpty()) {
            page.paragraph(String.join(" ", notes));
        }
    }

    /** What packing costs, on the first board where that was measured. */
    private static String packing(Race race) {
        for (Task task : race.tasks()) {
            Case setUp = task.with(Benchmark.SET_UP).by(Contenders.PACKED);
            Optional<String> time = race.results().measurement(setUp).map(Figures::timeWithError);
            if (time.isPresent()) {
                String what = task.isOnUserBoard()
                        ? "the int[][] of " + Figures.board(task) + " first"
                        : "an int[][] of this size first, with its numbers checked,";
                return "; packing " + what + " takes " + time.get();
            }
        }
        return "";
    }
}

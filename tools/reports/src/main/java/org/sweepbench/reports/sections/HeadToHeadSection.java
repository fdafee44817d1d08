package org.sweepbench.reports.sections;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ranking;

/** The tuned fills against the peers, and a few other pairs that readers ask about. */
public final class HeadToHeadSection {
    private record Pair(String ours, String other) {}

    private static final List<Pair> PAIRS = List.of(
            new Pair("adaptive", Race.FASTEST_PEER),
            new Pair("adaptive", Contenders.OPENCV_FILL),
            new Pair("adaptive", Race.FASTER_LEPTONICA),
            new Pair("adaptive", Contenders.IMAGEJ_FILL),
            new Pair("adaptive", Contenders.FLOOR),
            new Pair("parallel", "adaptive"),
            new Pair(Contenders.PACKED, Race.FASTEST_PEER),
            new Pair(Contenders.PACKED, Contenders.OPENCV_FILL),
            new Pair(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));

    private HeadToHeadSection() {}

    static void addTo(Page page, Race race) {
        List<Pair> pairs = PAIRS.stream()
                .filter(pair -> race.overall().speed(pair.ours, pair.other).isPresent())
                .toList();
        if (pairs.isEmpty()) {
            return;
        }
        page.heading(3, "Head to head, on " + RaceText.boards(race));
        if (race.overall().time(Race.FASTEST_PEER).isPresent()) {
            String peers = onShapes(
                    race,
                    task -> race.at(Race.FASTEST_PEER, task).orElseThrow().of().contender());
            page.paragraph(String.join(" ", againstThePeers(race)) + " The fastest peer is " + peers + ".");
        }
        Table<Pair> table = Table.of(pairs)
                .words("speed of", pair -> pair.ours + " against " + nameIn(race, pair.other))
                .figures("mean", pair -> RaceText.meanSpeedUp(race, pair.ours, pair.other))
                .figures(
                        race.tasks(),
                        Task::shape,
                        (pair, task) -> RaceText.ratio(race.on(task), pair.ours, pair.other));
        page.table("How many times as fast the first is as the second.", table);
    }

    /** A sentence for each tuned fill that met a peer. */
    public static List<String> againstThePeers(Race race) {
        List<String> sentences = new ArrayList<>();
        for (String contender : List.of("adaptive", Contenders.PACKED)) {
            race.overall()
                    .lead(contender, Race.FASTEST_PEER)
                    .ifPresent(mean -> sentences.add("On average, " + contender + " is " + Figures.inWords(mean)
                            + " each board's fastest peer. It "
                            + onShapes(race, task -> standing(race.on(task), contender)) + "."));
        }
        return sentences;
    }

    private static String standing(Ranking ranking, String contender) {
        return switch (ranking.lead(contender, Race.FASTEST_PEER).orElseThrow().standing()) {
            case AHEAD -> "is ahead";
            case BEHIND -> "is behind";
            case LEVEL -> "is level";
            case UNCLEAR -> "is not shown to differ";
        };
    }

    /** Where each finding holds, such as "is ahead on sparse and critical; is behind on open". */
    private static String onShapes(Race race, Function<Task, String> finding) {
        Map<String, List<String>> shapes = race.commonTasks().stream()
                .collect(groupingBy(finding, LinkedHashMap::new, mapping(Task::shape, toList())));
        return shapes.entrySet().stream()
                .map(found -> found.getKey() + " on "
                        + (shapes.size() == 1 ? "all of them" : RaceText.list(found.getValue())))
                .collect(joining("; "));
    }

    /** A race with only one of Leptonica's fills cannot claim to have the faster, so it names the one that it has. */
    private static String nameIn(Race race, String contender) {
        List<String> fills = Race.LEPTONICA_FILLS.stream()
                .filter(race.contenders()::contains)
                .toList();
        return contender.equals(Race.FASTER_LEPTONICA) && fills.size() == 1 ? fills.get(0) : contender;
    }
}

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** The tuned fills against the peers, and a few other pairs that readers ask about. */
public final class HeadToHeadSection {
    private static final List<List<String>> DUELS = List.of(
            List.of("adaptive", Race.FASTEST_PEER),
            List.of("adaptive", Contenders.OPENCV_FILL),
            List.of("adaptive", Race.FASTER_LEPTONICA),
            List.of("adaptive", Contenders.IMAGEJ_FILL),
            List.of("adaptive", Contenders.FLOOR),
            List.of("parallel", "adaptive"),
            List.of(Contenders.PACKED, Race.FASTEST_PEER),
            List.of(Contenders.PACKED, Contenders.OPENCV_FILL),
            List.of(Contenders.RUN_UNION_FIND, Contenders.OPENCV_COMPONENTS));

    private HeadToHeadSection() {}

    /** A race with only one of Leptonica's fills cannot claim to have the faster, so it names the one that it has. */
    private static String nameIn(Race race, String contender) {
        List<String> fills = Race.LEPTONICA_FILLS.stream()
                .filter(race.contenders()::contains)
                .toList();
        return contender.equals(Race.FASTER_LEPTONICA) && fills.size() == 1 ? fills.get(0) : contender;
    }

    /** A sentence for each tuned fill that met a peer. */
    public static List<String> againstThePeers(Race race) {
        List<String> sentences = new ArrayList<>();
        for (String contender : List.of("adaptive", Contenders.PACKED)) {
            race.overall()
                    .lead(contender, Race.FASTEST_PEER)
                    .ifPresent(mean -> sentences.add("On average, " + contender + " is " + Figures.inWords(mean)
                            + " each board's fastest peer. It " + standing(race, contender) + "."));
        }
        return sentences;
    }

    /** Such as "is ahead on sparse and critical; is behind on open". */
    private static String standing(Race race, String contender) {
        Map<String, List<String>> shapesByOutcome = shapesBy(race, task -> switch (race.on(task)
                .lead(contender, Race.FASTEST_PEER)
                .orElseThrow()
                .standing()) {
            case AHEAD -> "is ahead";
            case BEHIND -> "is behind";
            case LEVEL -> "is level";
            case UNCLEAR -> "is not shown to differ";
        });
        return shapesByOutcome.entrySet().stream()
                .map(outcome -> outcome.getKey() + " on "
                        + (shapesByOutcome.size() == 1 ? "all of them" : RaceText.list(outcome.getValue())))
                .collect(Collectors.joining("; "));
    }

    /** Such as "opencv-floodfill on open, snake-rows; opencv-components on sparse". */
    private static String fastestPeers(Race race) {
        Map<String, List<String>> shapesByPeer = shapesBy(
                race,
                task -> race.at(Race.FASTEST_PEER, task).orElseThrow().of().contender());
        return shapesByPeer.entrySet().stream()
                .map(peer -> peer.getKey() + " on " + String.join(", ", peer.getValue()))
                .collect(Collectors.joining("; "));
    }

    private static Map<String, List<String>> shapesBy(Race race, Function<Task, String> key) {
        return race.commonTasks().stream()
                .collect(Collectors.groupingBy(
                        key, LinkedHashMap::new, Collectors.mapping(Task::shape, Collectors.toList())));
    }

    static void addTo(Page page, Race race) {
        Table table = table(race);
        if (table.isEmpty()) {
            return;
        }
        page.heading(3, "Head to head, on " + RaceText.boards(race));
        if (race.overall().time(Race.FASTEST_PEER).isPresent()) {
            page.paragraph(
                    String.join(" ", againstThePeers(race)) + " The fastest peer is " + fastestPeers(race) + ".");
        }
        page.table("How many times as fast the first is as the second.", table);
    }

    private static Table table(Race race) {
        Table table = Table.headed(1, "speed of", "mean").and(race.tasks(), Task::shape);
        for (List<String> duel : DUELS) {
            String ours = duel.get(0);
            String other = nameIn(race, duel.get(1));
            race.overall()
                    .lead(ours, other)
                    .ifPresent(mean -> table.add(ours + " against " + other, Figures.ratio(mean))
                            .and(
                                    race.tasks(),
                                    task -> race.on(task)
                                            .lead(ours, other)
                                            .map(Figures::ratio)
                                            .orElse("")));
        }
        return table;
    }
}

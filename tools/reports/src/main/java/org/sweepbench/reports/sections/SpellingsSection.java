package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.reports.render.ClassicsCharts;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.stats.Lead.Standing;
import org.sweepbench.results.stats.Race;

/** Each algorithm as the range of its spellings, and the ranking that is left once each is at its best. */
public final class SpellingsSection {
    private SpellingsSection() {}

    static void addTo(Page page, Race race) {
        List<Race> byJvm = byJvm(race);
        RaceSections.start(
                page,
                "Algorithms, and their spellings",
                "A spelling is one of the plain ways to write an algorithm. This section times several of each, the engine's own among them, on "
                        + RaceText.boards(race.splitBy(of -> of.task().jvm()).get(0)) + ".",
                race);
        if (byJvm.isEmpty()) {
            return;
        }
        verdict(race).addTo(page);
        page.chart(
                "spellings",
                "Each algorithm, from its fastest spelling to its slowest",
                width -> ClassicsCharts.ranges(byJvm, width));
        page.table("Each algorithm's range of mean times.", ranges(race));
        Table all = Table.headed(1, "").and(byJvm, RaceText::jvm);
        for (Classic classic : Classic.values()) {
            spellings(byJvm.get(0).ranked(), classic)
                    .forEach(name -> all.add(name)
                            .and(
                                    byJvm,
                                    one -> RaceText.meanTime(one, name)
                                            + best(one, classic)
                                                    .map(best -> ", " + RaceText.meanSpeedUp(one, name, best))
                                                    .orElse("")));
        }
        page.table("Each spelling's mean time, and its speed against the fastest spelling of its algorithm.", all);
    }

    /** One algorithm ranks above another only if its best spelling is ahead of the other's best on every JVM. */
    public static Statement verdict(Race race) {
        List<Race> byJvm = byJvm(race);
        List<Classic> classics = classics(byJvm);
        List<String> sentences = new ArrayList<>();
        List<String> unranked = new ArrayList<>();
        for (Classic one : classics) {
            List<String> behind = classics.stream()
                    .filter(other -> isAhead(byJvm, one, other))
                    .map(Classic::inWords)
                    .toList();
            if (!behind.isEmpty()) {
                sentences.add(RaceText.capital(one.inWords()) + " is ahead of " + RaceText.list(behind) + ".");
            }
            classics.subList(classics.indexOf(one) + 1, classics.size()).stream()
                    .filter(other -> !isAhead(byJvm, one, other) && !isAhead(byJvm, other, one))
                    .forEach(other -> unranked.add(one.inWords() + " against " + other.inWords()));
        }
        if (!unranked.isEmpty()) {
            sentences.add("The run does not rank " + String.join(", or ", unranked) + ".");
        }
        return classics.size() < 2
                ? new Statement("Only one algorithm has a time, so there is no ranking.", "")
                : new Statement(
                        "With each at its best, on "
                                + (byJvm.size() == 1
                                        ? "the one JVM that was raced:"
                                        : "all " + byJvm.size() + " JVMs:"),
                        String.join(" ", sentences));
    }

    public static Table ranges(Race race) {
        List<Race> byJvm = byJvm(race);
        Table table = Table.headed(1, "").and(byJvm, RaceText::jvm);
        classics(byJvm)
                .forEach(classic -> table.add(classic.inWords()).and(byJvm, one -> {
                    List<String> own = spellings(one.overall().finishers(), classic);
                    return own.isEmpty()
                            ? ""
                            : RaceText.meanTime(one, own.get(0))
                                    + (own.size() == 1 ? "" : " to " + RaceText.meanTime(one, own.get(own.size() - 1)));
                }));
        return table;
    }

    private static boolean isAhead(List<Race> byJvm, Classic one, Classic other) {
        return byJvm.stream()
                .allMatch(race -> best(race, one)
                        .flatMap(ours -> best(race, other)
                                .filter(theirs -> race.overall().is(ours, Standing.AHEAD, theirs)))
                        .isPresent());
    }

    private static List<Race> byJvm(Race race) {
        return race.splitBy(of -> of.task().jvm()).stream()
                .filter(one -> !one.overall().finishers().isEmpty())
                .toList();
    }

    /** Those that have a time, with the fastest on the first JVM first. */
    private static List<Classic> classics(List<Race> byJvm) {
        return byJvm.stream()
                .flatMap(race -> race.overall().finishers().stream())
                .map(ClassicsSection::classicOf)
                .distinct()
                .toList();
    }

    private static Optional<String> best(Race race, Classic classic) {
        return spellings(race.overall().finishers(), classic).stream().findFirst();
    }

    private static List<String> spellings(List<String> contenders, Classic classic) {
        return contenders.stream()
                .filter(name -> ClassicsSection.classicOf(name) == classic)
                .toList();
    }
}

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.stats.Lead.Standing;
import org.sweepbench.results.stats.Race;

/** Whether the ranking holds on the JVMs that {@code --jvm} added. */
public final class JvmSection {
    private JvmSection() {}

    static void addTo(Page page, Race race) {
        RaceSections.start(page, "Other JVMs", "Does the ranking hold on another JDK, or under other flags?", race);
        verdict(race).addTo(page);
        page.table(
                "On each JVM, the mean time and the speed against its reference, over "
                        + RaceText.boards(byJvm(race).get(0)) + ".",
                table(race));
    }

    /** An order has changed only if a contender is ahead on one JVM, and behind on another. */
    public static Statement verdict(Race race) {
        List<Race> races = byJvm(race);
        Race own = races.get(0);
        if (race.results().isProvisional()) {
            return new Statement("One fork cannot tell whether the order changes.", "");
        }
        List<Race> others = races.subList(1, races.size());
        String swaps =
                leadsThat(own, others, " is overtaken by ", other -> (faster, slower) -> leads(other, slower, faster));
        String lost = leadsThat(
                own,
                others,
                " is not shown to be ahead of ",
                other -> (faster, slower) -> !leads(other, faster, slower));
        return !swaps.isEmpty()
                ? new Statement("The order changes:", swaps + ".")
                : !lost.isEmpty()
                        ? new Statement("No contender is shown to overtake another,", "but " + lost + ".")
                        : new Statement(
                                "The order holds:",
                                "every lead that " + RaceText.jvm(own) + " shows is shown on each other JVM too.");
    }

    /** In words, those leads of the run's own JVM for which something holds on another. */
    private static String leadsThat(
            Race own, List<Race> others, String verb, Function<Race, BiPredicate<String, String>> holdsOn) {
        List<String> clauses = new ArrayList<>();
        for (Race other : others) {
            List<String> parts = new ArrayList<>();
            for (String faster : own.overall().finishers()) {
                List<String> slower = own.overall().finishers().stream()
                        .filter(name ->
                                leads(own, faster, name) && holdsOn.apply(other).test(faster, name))
                        .toList();
                if (!slower.isEmpty()) {
                    parts.add(faster + verb + RaceText.list(slower));
                }
            }
            if (!parts.isEmpty()) {
                clauses.add("on " + RaceText.jvm(other) + ", " + String.join(", and ", parts));
            }
        }
        return String.join("; ", clauses);
    }

    public static Table table(Race all) {
        List<Race> races = byJvm(all);
        Table table = Table.headed(1, "").and(races, RaceText::jvm);
        races.get(0)
                .ranked()
                .forEach(name -> table.add(name)
                        .and(
                                races,
                                race -> RaceText.meanTime(race, name)
                                        + race.overall()
                                                .time(name)
                                                .map(time -> ", " + RaceText.meanSpeedUp(race, name, race.reference()))
                                                .orElse("")));
        return table;
    }

    /** The run's own JVM comes first. */
    private static List<Race> byJvm(Race race) {
        return race.splitBy(of -> of.task().jvm()).stream()
                .sorted(Comparator.comparing(one -> !one.tasks().get(0).isOnOwnJvm()))
                .toList();
    }

    private static boolean leads(Race race, String contender, String other) {
        return race.overall().is(contender, Standing.AHEAD, other);
    }
}

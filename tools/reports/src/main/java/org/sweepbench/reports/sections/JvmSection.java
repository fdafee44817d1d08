package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;
import org.sweepbench.results.Setting;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Race;

/** Whether the ranking holds on the JVMs that {@code --jvm} added. */
public final class JvmSection {
    private JvmSection() {}

    public static void addTo(Page page, Results results) {
        verdict(results).ifPresent(verdict -> {
            page.heading(2, "Other JVMs");
            verdict.addTo(page);
            page.table(
                    "On each JVM, the mean time and the speed against its reference, over "
                            + RaceText.boards(racesOf(results).get(0)) + ".",
                    table(results));
        });
    }

    /** Present if the run had other JVMs. An order has changed only if both JVMs show a difference, in opposite directions. */
    public static Optional<Statement> verdict(Results results) {
        List<Race> races = racesOf(results);
        if (races.size() < 2) {
            return Optional.empty();
        }
        Race own = races.get(0);
        if (results.isProvisional()) {
            return Optional.of(new Statement("One fork cannot tell whether the order changes.", ""));
        }
        List<Race> others = races.subList(1, races.size());
        String swaps =
                leadsThat(own, others, " is overtaken by ", other -> (faster, slower) -> leads(other, slower, faster));
        String lost = leadsThat(
                own, others, " is not shown to lead ", other -> (faster, slower) -> !leads(other, faster, slower));
        return Optional.of(
                !swaps.isEmpty()
                        ? new Statement("The order changes:", swaps + ".")
                        : !lost.isEmpty()
                                ? new Statement("No contender is shown to overtake another,", "but " + lost + ".")
                                : new Statement(
                                        "The order holds:",
                                        "every lead that " + titleOf(own) + " shows is shown on each other JVM too."));
    }

    /** In words, those leads of the run's own JVM for which something holds on another. */
    private static String leadsThat(
            Race own, List<Race> others, String verb, Function<Race, BiPredicate<String, String>> holdsOn) {
        List<String> clauses = new ArrayList<>();
        for (Race other : others) {
            List<String> parts = new ArrayList<>();
            for (String faster : own.finishers()) {
                List<String> slower = own.finishers().stream()
                        .filter(name ->
                                leads(own, faster, name) && holdsOn.apply(other).test(faster, name))
                        .toList();
                if (!slower.isEmpty()) {
                    parts.add(faster + verb + RaceText.list(slower));
                }
            }
            if (!parts.isEmpty()) {
                clauses.add("on " + titleOf(other) + ", " + String.join(", and ", parts));
            }
        }
        return String.join("; ", clauses);
    }

    public static Table table(Results results) {
        List<Race> races = racesOf(results);
        Table table = Table.headed(1, "").and(races, JvmSection::titleOf);
        races.get(0)
                .ranked()
                .forEach(name -> table.add(name)
                        .and(
                                races,
                                race -> race.meanTime(name)
                                        .map(time -> Figures.time(time) + ", "
                                                + RaceText.meanSpeedUp(race, name, race.reference()))
                                        .orElse("did not finish")));
        return table;
    }

    /** One race for each JVM, of the same cases. The run's own JVM comes first. */
    private static List<Race> racesOf(Results results) {
        List<Case> added =
                results.cases().stream().filter(of -> !of.task().isOnOwnJvm()).toList();
        List<Case> own = added.stream()
                .map(of -> of.task().on(Task.OWN_JVM).by(of.contender()))
                .distinct()
                .toList();
        return Stream.concat(Stream.of(own), Case.by(of -> of.task().jvm(), added).values().stream())
                .map(cases -> new Race(results, cases))
                .toList();
    }

    private static boolean leads(Race race, String contender, String other) {
        return race.meanSpeedUp(contender, other)
                .filter(speed -> speed.low() > 1)
                .isPresent();
    }

    private static String titleOf(Race race) {
        Task task = race.tasks().get(0);
        Setting own = race.results().setting();
        return task.isOnOwnJvm()
                ? (own.jvm().replaceFirst(".* ", "JDK ") + " " + own.shownFlags()).strip()
                : task.jvm();
    }
}

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
        List<Race> jvms = byJvm(race);
        List<String> everywhere = race.contenders().stream()
                .filter(name ->
                        jvms.stream().allMatch(one -> one.overall().finishers().contains(name)))
                .toList();
        if (race.results().isProvisional() || everywhere.size() < 2) {
            return new Statement(
                    "This run cannot tell whether the order changes.",
                    "That takes several rounds, and two contenders that finish on every JVM.");
        }
        List<String> swaps = new ArrayList<>();
        List<String> partial = new ArrayList<>();
        for (int i = 0; i < everywhere.size(); i++) {
            for (String other : everywhere.subList(i + 1, everywhere.size())) {
                List<String> leads = Stream.concat(
                                lead(jvms, everywhere.get(i), other).stream(),
                                lead(jvms, other, everywhere.get(i)).stream())
                        .toList();
                (leads.size() > 1 ? swaps : partial).addAll(leads);
            }
        }
        return !swaps.isEmpty()
                ? new Statement("The order changes:", String.join("; ", swaps) + ".")
                : !partial.isEmpty()
                        ? new Statement(
                                "No contender overtakes another, but some leads are shown only on some JVMs:",
                                String.join("; ", partial) + ".")
                        : new Statement(
                                "The order holds:",
                                "a contender that is ahead of another on one JVM is ahead of it on all.");
    }

    /** Where one contender is ahead of another, unless that is on every JVM or on none. */
    private static Optional<String> lead(List<Race> jvms, String contender, String other) {
        List<String> where = jvms.stream()
                .filter(one -> one.overall().is(contender, Standing.AHEAD, other))
                .map(RaceText::jvm)
                .toList();
        return where.isEmpty() || where.size() == jvms.size()
                ? Optional.empty()
                : Optional.of(contender + " is ahead of " + other + " on " + RaceText.list(where));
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
}

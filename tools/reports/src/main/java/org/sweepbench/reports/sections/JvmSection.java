package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        List<Race> jvms = race.byJvm();
        verdict(jvms).addTo(page);
        String boards = RaceText.boards(jvms.get(0));
        page.table("On each JVM, the mean time and the speed against its reference, over " + boards + ".", table(jvms));
    }

    /** An order has changed only if a contender is ahead on one JVM, and behind on another. */
    public static Statement verdict(List<Race> jvms) {
        List<String> everywhere = new ArrayList<>(jvms.get(0).contenders());
        jvms.forEach(one -> everywhere.retainAll(one.overall().finishers()));
        if (jvms.get(0).results().isProvisional() || everywhere.size() < 2) {
            return new Statement(
                    "This run cannot tell whether the order changes.",
                    "That takes several rounds, and two contenders that finish on every JVM.");
        }
        List<String> swaps = new ArrayList<>();
        List<String> partial = new ArrayList<>();
        for (int i = 0; i < everywhere.size(); i++) {
            for (String other : everywhere.subList(i + 1, everywhere.size())) {
                List<String> leads = new ArrayList<>();
                lead(jvms, everywhere.get(i), other).ifPresent(leads::add);
                lead(jvms, other, everywhere.get(i)).ifPresent(leads::add);
                (leads.size() > 1 ? swaps : partial).addAll(leads);
            }
        }
        if (!swaps.isEmpty()) {
            return new Statement("The order changes:", String.join("; ", swaps) + ".");
        }
        if (!partial.isEmpty()) {
            String lead = "No contender overtakes another, but some leads are shown only on some JVMs:";
            return new Statement(lead, String.join("; ", partial) + ".");
        }
        return new Statement(
                "The order holds:", "a contender that is ahead of another on one JVM is ahead of it on all.");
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

    public static Table<?> table(List<Race> jvms) {
        return Table.named(jvms.get(0).ranked())
                .figures(jvms, RaceText::jvm, (name, one) -> RaceText.meanTimeAndSpeed(one, name, one.reference()));
    }
}

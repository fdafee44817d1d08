package org.sweepbench.reports;

import java.util.stream.Collectors;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Setting;

/** What failed, and all that a reader needs to judge or repeat the run. */
final class MethodSection {
    private MethodSection() {}

    static void addTo(Page page, Results results) {
        if (!results.failures().isEmpty()) {
            Table failures = Table.headed(2, "case", "cause");
            results.failures().forEach(failure -> failures.add(failure.of().toString(), failure.cause()));
            page.heading(2, "Failures");
            page.table(failures);
        }
        Setting setting = results.setting();
        Table table = Table.headed(2, "", "this run")
                .add("machine", setting.describeMachine())
                .add("JVM", setting.jvm())
                .add("flags", setting.jvmArgs().isEmpty() ? "none" : String.join(" ", setting.jvmArgs()))
                .add("commit", setting.commit())
                .add("seed", setting.seed())
                .add(
                        "forks",
                        results.measurements().stream()
                                .map(measured -> measured.forks().size())
                                .distinct()
                                .sorted()
                                .map(String::valueOf)
                                .collect(Collectors.joining(", ")));
        for (RunFacts facts : results.facts()) {
            table.add("command", facts.command()).add("date", facts.date());
            if (facts.board() != null) {
                table.add("board", facts.board());
            }
        }
        page.heading(2, "How it was measured");
        page.table(table);
        page.paragraph(
                "A time is the mean of its forks' means, and ± is half its 95% interval. With one fork, that comes from"
                        + " the iterations, which understates it. A ratio's 95% interval, in brackets, comes from fork means by Welch's"
                        + " method, and a ratio whose interval holds 1 is a tie, or unclear if the two means are over 2× apart."
                        + " † marks a noisy measurement: its standard deviation"
                        + " is over 15% of its mean.");
    }
}

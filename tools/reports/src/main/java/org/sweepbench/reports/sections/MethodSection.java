package org.sweepbench.reports.sections;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Case;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.Setting;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** What the profiler found, what failed, and all that a reader needs to judge or repeat the run. */
public final class MethodSection {
    private MethodSection() {}

    public static void addTo(Page page, Results results) {
        addHotMethods(page, results);
        if (!results.failures().isEmpty()) {
            Table failures = Table.headed(2, "case", "cause");
            results.failures().forEach(failure -> failures.add(failure.of().toString(), failure.cause()));
            page.heading(2, "Failures");
            page.table("The cases that could not be measured.", failures);
        }
        Setting setting = results.setting();
        String forks = results.measurements().stream()
                .map(measured -> measured.forks().size())
                .distinct()
                .sorted()
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
        Table table = Table.headed(2, "", "this run")
                .add("machine", setting.describeMachine())
                .add("JVM", setting.jvm())
                .add("flags", setting.describeFlags())
                .add("commit", setting.commit())
                .add("seed", setting.seed())
                .add("forks", forks);
        if (!setting.build().isEmpty() && !setting.build().equals(setting.commit())) {
            table.add("build", setting.build());
        }
        Setting.Harness harness = setting.harness();
        if (!harness.equals(Setting.Harness.USUAL)) {
            table.add(
                    "JMH",
                    "mode " + harness.mode() + ", " + Text.count(harness.threads(), "thread") + ", batch size "
                            + harness.batchSize());
        }
        results.overflowSide()
                .ifPresent(
                        side -> table.add("a default stack overflows on", "an open " + side + "×" + side + " board"));
        Ratios.control(results).ifPresent(control -> table.add("control: the same code twice", Figures.ratio(control)));
        precision(results).ifPresent(precision -> table.add("ratios on single boards", precision));
        for (RunFacts facts : results.facts()) {
            table.add("command", Privacy.shownCommand(facts.command())).add("date", facts.date());
            if (facts.seconds() > 0) {
                table.add("took", Text.count((facts.seconds() + 59) / 60, "minute"));
            }
            if (facts.board() != null) {
                table.add("board", facts.board());
            }
            if (!facts.profilers().isEmpty()) {
                table.add(
                        "profilers",
                        Privacy.withoutFolders(String.join(", ", facts.profilers()))
                                + "; their output is in profiles/");
            }
        }
        page.heading(2, "How it was measured");
        page.table("The machine and the settings.", table);
        String ratios = results.rounds().isEmpty()
                ? "A ratio's 95% interval, in brackets, comes from the logarithms of the forks' means, by Welch's method."
                : "In a round, each contender gets a fresh fork, and the forks take short turns, so that all meet the same machine. A ratio is the geometric mean of its rounds' ratios, and its 95% interval, in brackets, comes from how those vary.";
        page.paragraph(
                "A time is the mean over its forks, and ± is half its 95% interval. That includes the machine's changes of speed, so a ratio is known better than a time. "
                        + ratios);
    }

    /** Over every contender's ratio to the reference of each task, on every JVM. */
    private static Optional<String> precision(Results results) {
        double[] errors = Case.by(Case::task, results.cases()).values().stream()
                .flatMap(cases -> new Race(results, cases).ratiosToTheReference().stream())
                .mapToDouble(Estimate::precision)
                .sorted()
                .toArray();
        return errors.length == 0 || results.isProvisional()
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "of %,d, half are known to within ±%.1f%%, and nine in ten to within ±%.1f%%",
                        errors.length,
                        100 * errors[errors.length / 2],
                        100 * errors[errors.length * 9 / 10]));
    }

    private static void addHotMethods(Page page, Results results) {
        Set<String> raced = results.cases().stream().map(Case::contender).collect(Collectors.toSet());
        Map<String, String> byContender = results.facts().stream()
                .filter(facts -> !facts.hotMethods().isEmpty())
                .limit(1)
                .flatMap(facts -> facts.hotMethods().stream())
                .filter(hot -> raced.contains(hot.contender()))
                .collect(Collectors.groupingBy(
                        RunFacts.HotMethod::contender,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                hot -> hot.method() + " " + Figures.percent(hot.share()), Collectors.joining(", "))));
        if (!byContender.isEmpty()) {
            Table table = Table.headed(2, "", "hottest methods");
            byContender.forEach(table::add);
            page.heading(2, "Where the time goes");
            page.table(
                    "The share of a profiler's samples that found the click in each method, over all the run's main boards.",
                    table);
        }
    }
}

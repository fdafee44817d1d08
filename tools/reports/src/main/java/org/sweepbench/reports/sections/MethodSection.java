package org.sweepbench.reports.sections;

import java.util.LinkedHashMap;
import java.util.List;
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
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.Run;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Judge;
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
        Conditions conditions = results.conditions();
        int fewest = results.measurements().stream()
                .mapToInt(measured -> measured.forks().size())
                .min()
                .orElse(0);
        Table table = Table.headed(2, "", "this run")
                .add("machine", conditions.describeMachine())
                .add("JVM", conditions.jvm())
                .add("flags", conditions.describeFlags())
                .add("commit", conditions.commit())
                .add("seed", conditions.seed())
                .add(
                        "each case had at least",
                        Text.count(fewest, results.rounds().isEmpty() ? "fork" : "round"));
        if (!conditions.build().isEmpty() && !conditions.build().equals(conditions.commit())) {
            table.add("build", conditions.build());
        }
        Conditions.Harness harness = conditions.harness();
        if (!harness.equals(Conditions.Harness.USUAL)) {
            table.add("JMH", harness.toString());
        }
        results.overflowSide()
                .ifPresent(
                        side -> table.add("a default stack overflows on", "an open " + side + "×" + side + " board"));
        Ratios.control(results)
                .ifPresent(control -> table.add("control: the same code twice", Figures.ratio(Judge.alone(control))));
        precision(results).ifPresent(precision -> table.add("ratios on single boards", precision));
        for (Run run : results.runs()) {
            RunFacts facts = run.facts();
            table.add("command", facts.command()).add("date", facts.date());
            if (run.log().seconds() > 0) {
                table.add("took", Text.count((run.log().seconds() + 59) / 60, "minute"));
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
        page.paragraph("A time is the mean over its forks, and ± is half its 95% interval. " + ratios);
        page.paragraph(
                "An interval covers what varied within this run: the machine's noise, and each JVM's luck in compiling. It does not cover other boards, another machine or JVM, or another way to write the same code. Even the same code on the same board can differ by up to 10% between runs.");
        page.paragraph(
                "So a contender is ahead of another only if it is over 10% faster, and by more than chance would give to any pair of that many rivals. Two are level if their whole interval is within 10%. Anything else is unclear.");
    }

    /** Over every contender's ratio to the reference of each task, on every JVM. */
    private static Optional<String> precision(Results results) {
        double[] errors = Case.by(Case::task, results.cases()).values().stream()
                .flatMap(cases -> new Race(results, new Lineup(RaceKind.BOARDS, cases)).ratiosToTheReference().stream())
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
        Map<String, String> byContender = results.runs().stream()
                .map(run -> run.log().hotMethods())
                .filter(hot -> !hot.isEmpty())
                .limit(1)
                .flatMap(List::stream)
                .filter(hot -> raced.contains(hot.contender()))
                .collect(Collectors.groupingBy(
                        RunLog.HotMethod::contender,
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

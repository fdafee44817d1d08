package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.Run;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Judge;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** What the profiler found, what failed, and all that a reader needs to judge or repeat the run. */
public final class MethodSection {
    private record Fact(String name, String value) {}

    private MethodSection() {}

    public static void addTo(Page page, Results results) {
        addHotMethods(page, results);
        if (!results.failures().isEmpty()) {
            page.heading(2, "Failures");
            page.table(
                    "The cases that could not be measured.",
                    Table.of(results.failures())
                            .words("case", failure -> failure.of().toString())
                            .words("cause", RunLog.Failure::cause));
        }
        page.heading(2, "How it was measured");
        page.table(
                "The machine and the settings.",
                Table.of(facts(results)).words("", Fact::name).words("this run", Fact::value));

        String ratios = results.rounds().isEmpty()
                ? "A ratio's 95% interval, in brackets, comes from the logarithms of the forks' means, by Welch's method."
                : "In a round, each contender gets a fresh fork, and the forks take short turns, so that all meet the same machine. A ratio is the geometric mean of its rounds' ratios, and its 95% interval, in brackets, comes from how those vary.";
        page.paragraph("A time is the mean over its forks, and ± is half its 95% interval. " + ratios);
        page.paragraph(
                "An interval covers what varied within this run: the machine's noise, and each JVM's luck in compiling. It does not cover other boards, another machine or JVM, or another way to write the same code. Even the same code on the same board can differ by up to 10% between runs.");
        page.paragraph(
                "So a contender is ahead of another only if it is over 10% faster, and by more than chance would give to any pair of that many rivals. Two are level if their whole interval is within 10%. Anything else is unclear, or unconfirmed if its own interval alone would show a lead.");
    }

    private static List<Fact> facts(Results results) {
        List<Fact> facts = new ArrayList<>();
        BiConsumer<String, String> add = (name, value) -> facts.add(new Fact(name, value));
        Conditions conditions = results.conditions();
        add.accept("machine", conditions.describeMachine());
        add.accept("JVM", conditions.jvm());
        add.accept("flags", conditions.describeFlags());
        add.accept("commit", conditions.commit());
        add.accept("seed", conditions.seed());
        int fewest = results.measurements().stream()
                .mapToInt(measured -> measured.forks().size())
                .min()
                .orElse(0);
        add.accept("each case had at least", Text.count(fewest, results.rounds().isEmpty() ? "fork" : "round"));
        if (!conditions.build().isEmpty() && !conditions.build().equals(conditions.commit())) {
            add.accept("build", conditions.build());
        }
        if (!conditions.harness().equals(Conditions.Harness.USUAL)) {
            add.accept("JMH", conditions.harness().toString());
        }
        results.overflowSide()
                .ifPresent(
                        side -> add.accept("a default stack overflows on", "an open " + side + "×" + side + " board"));
        Ratios.control(results)
                .ifPresent(control -> add.accept("control: the same code twice", Figures.ratio(Judge.alone(control))));
        precision(results).ifPresent(precision -> add.accept("ratios on single boards", precision));
        for (Run run : results.runs()) {
            add.accept("command", run.facts().command());
            add.accept("date", run.facts().date());
            if (run.log().seconds() > 0) {
                add.accept("took", Text.count((run.log().seconds() + 59) / 60, "minute"));
            }
            Optional.ofNullable(run.facts().board()).ifPresent(board -> add.accept("board", board));
            String profilers =
                    Privacy.withoutFolders(String.join(", ", run.facts().profilers()));
            if (!profilers.isEmpty()) {
                add.accept("profilers", profilers + "; their output is in profiles/");
            }
        }
        return facts;
    }

    /** Over every contender's ratio to the reference of each task, on every JVM. */
    private static Optional<String> precision(Results results) {
        double[] errors = Case.by(Case::task, results.cases()).values().stream()
                .flatMap(cases -> new Race(results, RaceKind.BOARDS, cases).ratiosToTheReference().stream())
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
        Set<String> raced = Case.by(Case::contender, results.cases()).keySet();
        Map<String, String> methods = new LinkedHashMap<>();
        for (RunLog.HotMethod hot : results.hotMethods()) {
            methods.merge(hot.contender(), hot.method() + " " + Figures.percent(hot.share()), (a, b) -> a + ", " + b);
        }
        List<String> names = methods.keySet().stream().filter(raced::contains).toList();
        if (!names.isEmpty()) {
            page.heading(2, "Where the time goes");
            page.table(
                    "The share of a profiler's samples that found the click in each method, over all the run's main boards.",
                    Table.named(names).words("hottest methods", name -> methods.getOrDefault(name, "")));
        }
    }
}

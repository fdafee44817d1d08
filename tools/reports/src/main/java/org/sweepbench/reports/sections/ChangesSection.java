package org.sweepbench.reports.sections;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.stats.Changes;
import org.sweepbench.results.stats.Drift;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Gate;

/** Each case's change since a baseline run. */
public final class ChangesSection {
    private static final int MOST_NAMED = 8;

    private ChangesSection() {}

    public static void addTo(Page page, Changes changes) {
        page.heading(2, "Changes since the baseline");
        page.lead(conclusion(changes), "");
        remarks(changes).forEach(page::paragraph);
        changes.warnings().forEach(warning -> page.lead("Warning:", warning + "."));
        page.table("Each contender's mean change.", contenders(changes));
        page.table("Each case's change.", cases(changes));
    }

    public static String text(Changes changes) {
        return Stream.of(cases(changes), contenders(changes))
                        .filter(table -> !table.isEmpty())
                        .map(table -> table.text().replace("÷", "/") + "\n")
                        .collect(Collectors.joining())
                + Figures.asciiLines(Stream.concat(remarks(changes), Stream.of(conclusion(changes))));
    }

    public static String words(Gate.Ruling verdict) {
        return switch (verdict) {
            case REGRESSION -> "REGRESSION";
            case CANNOT_TELL -> "cannot tell";
            case NOT_DOUBLED -> "not doubled";
            case WITHIN_THRESHOLD -> "slower, within the threshold";
            case NO_CHANGE -> "no change";
            case FASTER -> "faster";
        };
    }

    private static String conclusion(Changes changes) {
        String threshold = Figures.plain(changes.gate().thresholdPercent()) + "%";
        String verdict = switch (changes.status()) {
            case PASSED ->
                "Passed: every contender " + (changes.newcomers().isEmpty() ? "" : "that was judged ") + "is within "
                        + threshold + " of the baseline, and no case has doubled.";
            case FAILED ->
                "Failed at a threshold of " + threshold + "."
                        + listed(" Slower: ", named(changes, Gate.Ruling.REGRESSION))
                        + listed(
                                " Now failing: ",
                                lost(changes, loss -> loss.cause().isPresent()))
                        + listed(
                                " Missing from the new run: ",
                                lost(
                                        changes,
                                        loss -> loss.cause().isEmpty()
                                                && loss.otherHarness().isEmpty()))
                        + otherHarnesses(changes);
            case UNDECIDED -> {
                List<String> doubts = named(changes, Gate.Ruling.CANNOT_TELL);
                yield "Undecided at a threshold of " + threshold + "."
                        + (changes.drifts().stream().anyMatch(changes::hasMovedTooFar)
                                ? " The reference itself has moved."
                                : "")
                        + listed(" Neither passed nor failed: ", doubts)
                        + (doubts.isEmpty()
                                ? ""
                                : " Run compare again with more --forks, or settle one with sweepbench duel --a-jar.");
            }
        };
        return verdict
                + listed(
                        " Not judged, since the baseline lacks them: ",
                        changes.newcomers().stream()
                                .filter(one -> changes.losses().stream()
                                        .noneMatch(loss -> loss.before()
                                                .of()
                                                .equals(one.after().of())))
                                .map(one -> changes.label(one.after().of(), one.conditions()))
                                .toList());
    }

    /** The contenders with a verdict, and then the cases with it. */
    private static List<String> named(Changes changes, Gate.Ruling verdict) {
        return Stream.concat(
                        changes.means().stream()
                                .filter(mean -> mean.verdict() == verdict)
                                .map(mean -> changes.label(mean.contender(), mean.conditions())),
                        changes.all().stream()
                                .filter(change -> change.verdict() == verdict)
                                .map(change -> changes.label(change.before().of(), change.conditions())))
                .distinct()
                .toList();
    }

    private static List<String> lost(Changes changes, Predicate<Changes.Loss> wanted) {
        return changes.losses().stream()
                .filter(wanted)
                .map(loss -> changes.label(loss.before().of(), loss.conditions()))
                .toList();
    }

    private static String otherHarnesses(Changes changes) {
        return changes.losses().stream()
                .flatMap(loss -> loss.otherHarness().stream()
                        .map(now -> " The baseline was measured with "
                                + loss.conditions().harness() + ", and the new run with " + now
                                + ". Such times cannot be compared."))
                .distinct()
                .collect(Collectors.joining());
    }

    /** The tables have them all. */
    private static String listed(String label, List<String> names) {
        int more = names.size() - MOST_NAMED;
        return names.isEmpty()
                ? ""
                : label
                        + String.join("; ", names.subList(0, Math.min(names.size(), MOST_NAMED)))
                        + (more > 0 ? "; and " + more + " more." : ".");
    }

    private static Stream<String> remarks(Changes changes) {
        return changes.drifts().stream()
                .map(drift -> describe(drift, changes.hasMovedTooFar(drift)))
                .distinct();
    }

    private static String describe(Drift drift, boolean tooFar) {
        Estimate change = drift.ofReference().orElse(null);
        if (change == null) {
            return "The machine's drift is not taken out, since the runs do not both race " + drift.reference()
                    + " beside another contender; see --reference.";
        }
        String times = "The reference, " + drift.reference() + ", takes " + Figures.withInterval(change)
                + " the time that it did. ";
        if (!tooFar) {
            return times + "That is taken for the machine's drift, and is divided out.";
        }
        return times
                + (drift.isOfOneBuild()
                        ? "The build is the same, so the machine has changed too much for the runs to be compared."
                        : "That may be the code or the machine. To tell which, race the two builds with sweepbench duel "
                                + drift.reference() + " " + drift.reference() + " --a-jar OLD/benchmarks.jar.");
    }

    private static Table contenders(Changes changes) {
        Table table = Table.headed(2, "contender", "verdict", "cases", "mean change", "at most");
        changes.means()
                .forEach(mean -> table.add(
                        changes.label(mean.contender(), mean.conditions()),
                        words(mean.verdict()),
                        Integer.toString(mean.cases()),
                        Figures.withInterval(mean.change()),
                        mean.change().isVague() ? "" : Figures.times(Gate.atMost(mean.change()))));
        return table;
    }

    private static Table cases(Changes changes) {
        Table table = Table.headed(2, "case", "verdict", "before", "after", "time after ÷ before", "without drift");
        changes.all()
                .forEach(change -> table.add(
                        changes.label(change.before().of(), change.conditions()),
                        words(change.verdict()),
                        Figures.timeWithError(change.before()),
                        Figures.timeWithError(change.after()),
                        Figures.times(change.after().nanos() / change.before().nanos()),
                        change.adjusted().map(Figures::withInterval).orElse("")));
        for (Changes.Loss loss : changes.losses()) {
            String verdict =
                    loss.cause().isPresent() ? "FAILS" : loss.otherHarness().isPresent() ? "OTHER MODE" : "MISSING";
            table.add(
                    changes.label(loss.before().of(), loss.conditions()),
                    verdict,
                    Figures.timeWithError(loss.before()),
                    "",
                    "",
                    "");
        }
        changes.newcomers()
                .forEach(one -> table.add(
                        changes.label(one.after().of(), one.conditions()),
                        "not judged",
                        "",
                        Figures.timeWithError(one.after()),
                        "",
                        ""));
        return table;
    }
}

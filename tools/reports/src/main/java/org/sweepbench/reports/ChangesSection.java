package org.sweepbench.reports;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.boards.message.Text;
import org.sweepbench.results.stats.Changes;
import org.sweepbench.results.stats.Drift;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Gate;

/** Each case's change since a baseline run. */
final class ChangesSection {
    private ChangesSection() {}

    static void addTo(Page page, Changes changes) {
        page.heading(2, "Changes since the baseline");
        page.lead(
                conclusion(changes),
                "A regression is a slowdown that is past the threshold and too large to be chance, or a case that now fails.");
        remarks(changes).forEach(page::paragraph);
        changes.warnings().forEach(warning -> page.lead("Warning:", warning + "."));
        page.table(table(changes));
    }

    static String text(Changes changes) {
        return table(changes).text().replace("÷", "/") + "\n"
                + Stream.concat(remarks(changes), Stream.of(conclusion(changes)))
                        .map(line -> Figures.ascii(Text.oneLine(line)) + "\n")
                        .collect(Collectors.joining());
    }

    static String words(Gate.Verdict verdict) {
        return switch (verdict) {
            case REGRESSION -> "REGRESSION";
            case CANNOT_TELL -> "cannot tell";
            case WITHIN_THRESHOLD -> "slower, within the threshold";
            case NO_CHANGE -> "no change";
            case FASTER -> "faster";
        };
    }

    private static String conclusion(Changes changes) {
        long regressions =
                changes.all().stream().filter(Changes.Change::regressed).count()
                        + changes.slowerContenders().size();
        long doubts = changes.all().stream()
                .filter(change -> change.verdict() == Gate.Verdict.CANNOT_TELL)
                .count();
        String found = regressions > 0
                ? Text.count(regressions, "regression")
                : doubts > 0 ? "No regression is shown" : "No regression";
        return found + " at a threshold of " + Figures.plain(changes.gate().thresholdPercent()) + "%."
                + (doubts == 0
                        ? ""
                        : " In " + doubts + " of " + Text.count(changes.all().size(), "case")
                                + " the data cannot tell, and could hide one; more --forks would narrow them.");
    }

    private static Stream<String> remarks(Changes changes) {
        return Stream.concat(
                changes.drifts().stream()
                        .map(drift -> describe(drift, changes.gate()))
                        .distinct(),
                changes.slowerContenders().stream()
                        .map(slower -> "REGRESSION: over its " + slower.cases() + " cases together, " + slower.name()
                                + " takes " + Figures.withInterval(slower.change()) + " the time that it did."));
    }

    private static String describe(Drift drift, Gate gate) {
        Estimate change = drift.ofReference().orElse(null);
        if (change == null) {
            return "The machine's drift is not taken out, since the runs do not both race " + drift.reference()
                    + " beside another contender; see --reference.";
        }
        String times = drift.reference() + " takes " + Figures.withInterval(change) + " the time that it did";
        return change.differsFromOne() || gate.isPastThreshold(Math.max(change.value(), 1 / change.value()))
                ? "The reference itself has moved: " + times
                        + ". That is taken for the machine's drift, and is divided out. A change to the code"
                        + " that affects every contender alike would look the same; duel with --a-jar can tell the two apart."
                : "Each change is adjusted by the reference, which has not clearly moved: " + times + ".";
    }

    private static Table table(Changes changes) {
        Table table = Table.headed(2, "case", "verdict", "before", "after", "time after ÷ before", "without drift");
        changes.all()
                .forEach(change -> table.add(
                        change.before().of().toString(),
                        words(change.verdict()),
                        Figures.timeWithError(change.before()),
                        change.after().map(Figures::timeWithError).orElse("failed"),
                        change.raw().map(ratio -> Figures.times(ratio.value())).orElse(""),
                        change.adjusted().map(Figures::withInterval).orElse("")));
        return table;
    }
}

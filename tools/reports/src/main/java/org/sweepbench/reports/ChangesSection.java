package org.sweepbench.reports;

import org.sweepbench.boards.message.Text;
import org.sweepbench.results.stats.Changes;

/** Each case's change since a baseline run. */
final class ChangesSection {
    private ChangesSection() {}

    static void addTo(Page page, Changes changes) {
        page.heading(2, "Changes since the baseline");
        page.lead(
                conclusion(changes),
                "A regression is a significant slowdown that is past the threshold, or a case that now fails.");
        changes.warnings().forEach(warning -> page.lead("Warning:", warning + "."));
        page.table(table(changes));
    }

    static String text(Changes changes) {
        return table(changes).text().replace("÷", "/") + "\n" + conclusion(changes) + "\n";
    }

    private static String conclusion(Changes changes) {
        long regressions =
                changes.all().stream().filter(Changes.Change::regressed).count();
        return (regressions == 0 ? "No regression" : Text.count(regressions, "regression")) + " at a threshold of "
                + Figures.plain(changes.thresholdPercent()) + "%.";
    }

    private static Table table(Changes changes) {
        Table table = Table.headed(2, "case", "verdict", "before", "after", "time after ÷ before");
        changes.all()
                .forEach(change -> table.add(
                        change.before().of().toString(),
                        words(change.verdict()),
                        Figures.timeWithError(change.before()),
                        change.after().map(Figures::timeWithError).orElse("failed"),
                        change.ratio().map(Figures::ratio).orElse("")));
        return table;
    }

    private static String words(Changes.Verdict verdict) {
        return switch (verdict) {
            case REGRESSION -> "REGRESSION";
            case PERHAPS_CHANCE -> "slower, perhaps by chance";
            case WITHIN_THRESHOLD -> "slower, within the threshold";
            case TOO_NOISY -> "too noisy to tell";
            case NO_CHANGE -> "no change";
            case FASTER -> "faster";
        };
    }
}

package org.sweepbench.reports.sections;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.stats.Changes;
import org.sweepbench.results.stats.Drift;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Gate;
import org.sweepbench.results.stats.Gate.Ruling;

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

    private static String conclusion(Changes changes) {
        String threshold = Figures.plain(changes.gate().thresholdPercent()) + "%";
        String verdict = switch (changes.status()) {
            case PASSED ->
                "Passed: every contender " + (changes.hasAny(Ruling.NOT_JUDGED) ? "that was judged " : "")
                        + "is within " + threshold + " of the baseline, and no case has doubled.";
            case FAILED ->
                "Failed at a threshold of " + threshold + "."
                        + listed(" Slower: ", changes.with(Ruling.REGRESSION))
                        + listed(" Now failing: ", changes.with(Ruling.FAILS))
                        + listed(" Missing from the new run: ", changes.with(Ruling.MISSING))
                        + (changes.otherModes().isEmpty()
                                ? ""
                                : " " + String.join(" ", changes.otherModes()) + " Such times cannot be compared.");
            case UNDECIDED ->
                "Undecided at a threshold of " + threshold + "."
                        + (changes.hasMovedTooFar() ? " The reference itself has moved." : "")
                        + listed(" Neither passed nor failed: ", changes.with(Ruling.CANNOT_TELL))
                        + (changes.hasAny(Ruling.CANNOT_TELL)
                                ? " Run compare again with more --forks, or settle one with sweepbench duel --a-jar."
                                : "");
        };
        return verdict + listed(" Not judged, since the baseline lacks them: ", changes.with(Ruling.NOT_JUDGED));
    }

    /** The tables have them all. */
    private static String listed(String label, List<String> names) {
        int more = names.size() - MOST_NAMED;
        String named = names.stream().limit(MOST_NAMED).collect(Collectors.joining("; "));
        return names.isEmpty() ? "" : label + named + (more > 0 ? "; and " + more + " more." : ".");
    }

    private static Stream<String> remarks(Changes changes) {
        return changes.drifts().stream()
                .map(drift -> describe(drift, changes.gate()))
                .distinct();
    }

    private static String describe(Drift drift, Gate gate) {
        Estimate change = drift.ofReference().orElse(null);
        if (change == null) {
            return "The machine's drift is not taken out, since the runs do not both race " + drift.reference()
                    + " beside another contender; see --reference.";
        }
        String times = "The reference, " + drift.reference() + ", takes " + Figures.withInterval(change)
                + " the time that it did. ";
        if (!drift.hasMovedTooFar(gate)) {
            return times + "That is taken for the machine's drift, and is divided out.";
        }
        if (drift.isOfOneBuild()) {
            return times + "The build is the same, so the machine has changed too much for the runs to be compared.";
        }
        return times + "That may be the code or the machine. To tell which, race the two builds with sweepbench duel "
                + drift.reference() + " " + drift.reference() + " --a-jar OLD/benchmarks.jar.";
    }

    private static Table<?> contenders(Changes changes) {
        return Table.of(changes.means())
                .words("contender", Changes.Mean::label)
                .words("verdict", mean -> mean.verdict().words)
                .figures("cases", mean -> Integer.toString(mean.cases()))
                .figures("mean change", mean -> Figures.withInterval(mean.change()))
                .figures("at most", mean -> mean.change().isVague() ? "" : Figures.times(Gate.atMost(mean.change())));
    }

    private static Table<?> cases(Changes changes) {
        return Table.of(changes.cases())
                .words("case", Changes.Change::label)
                .words("verdict", one -> one.verdict().words)
                .figures("before", Changes.Change::before, Figures::timeWithError)
                .figures("after", Changes.Change::after, Figures::timeWithError)
                .figures("time after ÷ before", ChangesSection::quotient, Figures::times)
                .figures("without drift", Changes.Change::adjusted, Figures::withInterval);
    }

    private static Optional<Double> quotient(Changes.Change change) {
        return change.before().flatMap(before -> change.after().map(after -> after.nanos() / before.nanos()));
    }
}

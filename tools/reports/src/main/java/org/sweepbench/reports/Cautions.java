package org.sweepbench.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Ratios;

/** What a reader should know before trusting a run's ratios. */
final class Cautions {
    /** One or two words in bold, and then what they mean. */
    record Caution(String lead, String text) {}

    private Cautions() {}

    /** Present if the control's two JVMs came out different, although they ran the same code. */
    static Optional<Caution> failedControl(Results results) {
        return Ratios.control(results)
                .filter(Estimate::differsFromOne)
                .map(
                        ratio -> new Caution(
                                "The control is not a tie.",
                                "Two JVMs with the same code came out at " + Figures.withInterval(ratio)
                                        + " each other's time. Chance does that in one run of twenty, and a disturbed machine more often. Distrust differences of that size."));
    }

    static List<Caution> others(Results results) {
        List<Caution> cautions = new ArrayList<>();
        if (results.isProvisional()) {
            cautions.add(
                    new Caution(
                            "Provisional.",
                            "Some cases ran in one fork, which cannot tell a difference from noise. Use --forks 3 or more for intervals."));
        }
        if (!Ratios.areAllPaired(results)) {
            cautions.add(
                    new Caution(
                            results.rounds().isEmpty() ? "Unpaired." : "Partly unpaired.",
                            (results.rounds().isEmpty() ? "The" : "Some")
                                    + " contenders were measured one after another, not in turns, so their ratios include any change in the machine's speed."));
        }
        if (results.facts().stream().anyMatch(facts -> !facts.complete())) {
            cautions.add(new Caution("Interrupted.", "The run did not reach its end."));
        }
        return cautions;
    }
}

package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.List;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Estimate;
import org.sweepbench.results.stats.Judge;
import org.sweepbench.results.stats.Lead;
import org.sweepbench.results.stats.Lead.Standing;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** What a reader should know before trusting a run's ratios. */
public final class Cautions {
    /** A run is too noisy if most of its main ratios are known no better than this. */
    private static final double WIDEST_USUAL_INTERVAL = 0.25;

    private Cautions() {}

    /** Those that come before anything else. */
    public static List<Statement> gravest(Results results) {
        List<Statement> cautions = new ArrayList<>();
        if (results.filtered()) {
            String why =
                    "The results hold contenders or boards that it leaves out, and that none of its sentences covers.";
            cautions.add(new Statement("This report is filtered.", why));
        }
        List<Estimate> ratios = Race.main(results).ratiosToTheReference();
        long wide = ratios.stream()
                .filter(ratio -> ratio.precision() > WIDEST_USUAL_INTERVAL)
                .count();
        if (2 * wide > ratios.size()) {
            String why = "On single shapes, " + wide + " of its " + Text.count(ratios.size(), "ratio")
                    + " could be off by more than " + Figures.percent(WIDEST_USUAL_INTERVAL)
                    + ". Trust only its large gaps, or run compare again on a quieter machine or with more --forks.";
            cautions.add(new Statement("This run is too noisy to tell close contenders apart.", why));
        }
        Lead control = Ratios.control(results).map(Judge::alone).orElse(null);
        if (control != null && (control.is(Standing.AHEAD) || control.is(Standing.BEHIND))) {
            String why = "Two JVMs with the same code came out at " + Figures.withInterval(control.speed())
                    + " each other's time. The machine may have been disturbed. Distrust differences of that size.";
            cautions.add(new Statement("The control is not level.", why));
        }
        return cautions;
    }

    public static List<Statement> others(Results results) {
        List<Statement> cautions = new ArrayList<>();
        if (results.isProvisional()) {
            String why =
                    "Some cases ran in one fork, which cannot tell a difference from noise. For intervals, run compare with --forks 3 or more.";
            cautions.add(new Statement("Provisional.", why));
        }
        if (!Ratios.areAllPaired(results)) {
            boolean wholly = results.rounds().isEmpty();
            String why = (wholly ? "The" : "Some") + " contenders were measured one after another, not in turns,"
                    + " so their ratios include any change in the machine's speed.";
            cautions.add(new Statement(wholly ? "Unpaired." : "Partly unpaired.", why));
        }
        long unsettled =
                results.measurements().stream().filter(Measurement::unsettled).count();
        if (unsettled > 0) {
            cautions.add(new Statement(
                    "Not settled.",
                    "The JIT was still at work when the warm-up of " + Text.count(unsettled, "case")
                            + " had to end. Their times are marked ‡, and may be too long."));
        }
        if (results.runs().stream().anyMatch(run -> !run.log().complete())) {
            cautions.add(new Statement("Interrupted.", "The run did not reach its end."));
        }
        return cautions;
    }
}

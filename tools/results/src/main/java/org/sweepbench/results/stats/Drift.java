package org.sweepbench.results.stats;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;

/**
 * Measures how some cases have changed between two runs, by three yardsticks: the clock, the reference, and the other
 * contenders. The last two divide out the machine's change of speed, since that slows every contender alike.
 */
public final class Drift {
    /** The median of fewer contenders than this could be one that really changed. */
    private static final int LEAST_WITNESSES = 3;

    private final Results before;
    private final Results after;
    private final List<Case> common;
    private final List<Case> references;

    Drift(Results before, Results after) {
        this.before = before;
        this.after = after;
        common = Case.where(List.copyOf(before.timings().keySet()), after.timings()::containsKey);
        List<Case> own = Case.where(common, of -> of.contender().equals(reference()));
        // A reference that ran alone is no yardstick for anything, and is judged by the clock.
        references = own.size() == common.size() ? List.of() : own;
    }

    public String reference() {
        return after.reference();
    }

    /** The reference's time after over its time before, on all its tasks, or nothing if it cannot serve. */
    public Optional<Estimate> ofReference() {
        return references.isEmpty() ? Optional.empty() : Optional.of(byClock(references));
    }

    /** Whether the runs are known to have measured the same code in the same way, so that only the machine can differ. */
    public boolean isOfOneBuild() {
        return before.conditions().hasSameCodeAs(after.conditions());
    }

    /**
     * Whether the reference's own change is too large to be put down to the machine. In another build it could be a change
     * to code that all contenders share. In the same build it is the machine's, up to a doubling.
     */
    public boolean hasMovedTooFar(Gate gate) {
        double change = ofReference().map(Estimate::value).orElse(1.0);
        double moved = Math.max(change, 1 / change);
        return gate.isPastThreshold(moved) && (!isOfOneBuild() || moved >= Gate.DOUBLING);
    }

    /** What differs between the runs besides their code, as warnings. */
    List<String> otherCauses() {
        return before.conditions().warningsAbout(after.conditions());
    }

    /** The cases that both runs measured. */
    List<Case> common() {
        return common;
    }

    /** The cases' mean time after, over that before. */
    Estimate byClock(List<Case> cases) {
        return Estimate.geometricMean(cases.stream()
                .map(of -> Estimate.of(in(after, of)).over(Estimate.of(in(before, of))))
                .toList());
    }

    /** The same without the drift, for one case or for all of one contender's. For the reference that may not be known. */
    Optional<Estimate> adjusted(List<Case> cases) {
        if (!references.containsAll(cases)) {
            return mean(cases, of -> Optional.of(byReference(of)));
        }
        // If one board is slower for every contender, only the reference's other boards can show it.
        List<Case> elsewhere = Case.where(references, of -> !cases.contains(of));
        Stream<Estimate> byBoards =
                elsewhere.isEmpty() ? Stream.of() : Stream.of(byClock(cases).over(byClock(elsewhere)));
        return Stream.concat(byOthers(cases).stream(), byBoards).max(Comparator.comparingDouble(Estimate::value));
    }

    /** Whether a yardstick that {@link #adjusted} did not use also puts the cases past the threshold. */
    boolean confirms(List<Case> cases, Gate gate) {
        boolean clock = gate.isPastThreshold(byClock(cases).value());
        if (references.containsAll(cases)) {
            return clock;
        }
        Optional<Estimate> others = byOthers(cases);
        // With no reference and unchanged code, the clock shows only the machine. A reference that has become
        // faster hides what the clock owes to drift, so the other contenders decide, if there are enough of them.
        boolean clockMisleads = ofReference()
                .map(change -> others.isPresent() && gate.isPastThreshold(1 / change.value()))
                .orElseGet(this::isOfOneBuild);
        return others.filter(change -> gate.isPastThreshold(change.value())).isPresent() || (clock && !clockMisleads);
    }

    private Estimate byReference(Case of) {
        Case reference = of.task().by(reference());
        if (references.contains(reference)) {
            return against(of, reference);
        }
        Estimate clock = byClock(List.of(of));
        return ofReference().map(clock::over).orElse(clock);
    }

    /** Each case that has enough other contenders on its task is set against the median one. */
    private Optional<Estimate> byOthers(List<Case> cases) {
        return mean(cases, of -> {
            List<Estimate> changes = common.stream()
                    .filter(other -> other.task().equals(of.task()) && !other.equals(of))
                    .map(other -> against(of, other))
                    .sorted(Comparator.comparingDouble(Estimate::value))
                    .toList();
            return changes.size() < LEAST_WITNESSES
                    ? Optional.empty()
                    : Optional.of(changes.get((changes.size() - 1) / 2));
        });
    }

    private Estimate against(Case of, Case yardstick) {
        return Ratios.of(after, in(after, of), in(after, yardstick))
                .over(Ratios.of(before, in(before, of), in(before, yardstick)));
    }

    private static Optional<Estimate> mean(List<Case> cases, Function<Case, Optional<Estimate>> change) {
        List<Estimate> known =
                cases.stream().flatMap(of -> change.apply(of).stream()).toList();
        return known.isEmpty() ? Optional.empty() : Optional.of(Estimate.geometricMean(known));
    }

    private static Measurement in(Results results, Case of) {
        return results.measurement(of).orElseThrow();
    }
}

package org.sweepbench.results.stats;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sweepbench.results.Case;
import org.sweepbench.results.Measurement;
import org.sweepbench.results.Results;

/**
 * Takes a machine's change of speed between two runs out of a case's change.
 *
 * <p>The reference is assumed to be the same code in both runs. So a case is judged by how its ratio to the reference has
 * changed, and whatever slowed both of them alike drops out.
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
        common = before.measurements().stream()
                .map(Measurement::of)
                .filter(of -> after.measurement(of).isPresent())
                .toList();
        // A reference that ran alone is no yardstick for anything, and is judged by its own times.
        references = common.stream().allMatch(this::isReference)
                ? List.of()
                : common.stream().filter(this::isReference).toList();
    }

    public String reference() {
        return after.reference();
    }

    /** The reference's time after over its time before, on all its tasks, or nothing if it cannot serve. */
    public Optional<Estimate> ofReference() {
        return references.isEmpty()
                ? Optional.empty()
                : Optional.of(Estimate.geometricMean(
                        references.stream().map(this::raw).toList()));
    }

    /** A case's time after over its time before. */
    Estimate raw(Case of) {
        return Estimate.of(after.measurement(of).orElseThrow())
                .over(Estimate.of(before.measurement(of).orElseThrow()));
    }

    /** The same without the drift. For the reference itself that is known only where enough other contenders ran. */
    Optional<Estimate> adjusted(Case of) {
        if (references.contains(of)) {
            List<Estimate> againstOthers = common.stream()
                    .filter(other -> other.task().equals(of.task()) && !other.equals(of))
                    .map(other -> relative(of, other))
                    .sorted(Comparator.comparingDouble(Estimate::log))
                    .toList();
            return againstOthers.size() < LEAST_WITNESSES
                    ? Optional.empty()
                    : Optional.of(againstOthers.get((againstOthers.size() - 1) / 2));
        }
        Case reference = of.task().by(reference());
        if (references.contains(reference)) {
            return Optional.of(relative(of, reference));
        }
        return Optional.of(references.isEmpty() ? raw(of) : raw(of).over(onAnotherTask()));
    }

    boolean isReference(Case of) {
        return of.contender().equals(reference());
    }

    private Estimate relative(Case of, Case yardstick) {
        return ratio(after, of, yardstick).over(ratio(before, of, yardstick));
    }

    /** The drift on a task that the reference did not run. It is as uncertain as the drift varies from task to task. */
    private Estimate onAnotherTask() {
        if (references.size() == 1) {
            return raw(references.get(0));
        }
        Estimate mean = Estimate.of(
                references.stream().mapToDouble(of -> raw(of).value()).toArray());
        double widening = references.size() + 1;
        return new Estimate(mean.log(), mean.variance() * widening, mean.welchSum() * widening * widening);
    }

    private static Estimate ratio(Results results, Case top, Case bottom) {
        return Ratios.of(
                results,
                results.measurement(top).orElseThrow(),
                results.measurement(bottom).orElseThrow());
    }
}

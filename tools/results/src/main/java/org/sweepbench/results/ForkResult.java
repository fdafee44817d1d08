package org.sweepbench.results;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What one fork measured of one case.
 *
 * @param steady whether the fork's JIT had come to rest before the first of the turns
 */
public record ForkResult(List<Turn> turns, boolean steady) {
    // Pauses are counted in whole milliseconds, so one can seem to be longer than its turn.
    private static final double LEAST_SHARE_OF_WORK = 0.05;

    /**
     * The time of one operation. A stall can only lengthen a turn, so this is the mean of the faster half of the turns.
     *
     * <p>A rare collection looks like a stall, but it is the contender's own cost. So the collectors' pauses are taken out
     * of the turns first, and are then spread evenly over all the operations.
     */
    public double nanos() {
        double[] work = turns.stream()
                .mapToDouble(turn -> Math.max(turn.nanos() - pauseNanos(turn), LEAST_SHARE_OF_WORK * turn.nanos()))
                .sorted()
                .toArray();
        double half = work.length / 2.0;
        double sum = 0;
        for (int i = 0; i < half; i++) {
            sum += work[i] * Math.min(1, half - i); // of an odd number, the middle one counts half
        }
        return sum / half + perOperation(ForkResult::pauseNanos);
    }

    public ForkFigures figures() {
        return new ForkFigures(
                nanos(),
                perOperation(Turn::bytes),
                total(Turn::collections),
                total(Turn::pauseMillis),
                gcShare(),
                perOperation(Turn::cells),
                total(Turn::threads) / total(Turn::operations),
                turns.stream().map(Turn::nanos).toList(),
                steady);
    }

    /** The share of {@link #nanos} for which a collector stopped it. */
    double gcShare() {
        return perOperation(ForkResult::pauseNanos) / nanos();
    }

    /** The mean over all its operations. */
    double perOperation(ToDoubleFunction<Turn> figure) {
        return total(turn -> figure.applyAsDouble(turn) * (double) turn.operations()) / total(Turn::operations);
    }

    double total(ToDoubleFunction<Turn> figure) {
        return turns.stream().mapToDouble(figure).sum();
    }

    private static double pauseNanos(Turn turn) {
        return 1e6 * (double) turn.pauseMillis() / (double) turn.operations();
    }
}

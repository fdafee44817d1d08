package org.sweepbench.results.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.sweepbench.results.Turn;

/**
 * Turns the turns of a round on one board into one time for each fork.
 *
 * <p>The logarithm of a turn's time is taken as the sum of two parts: the fork's own, and the machine's in that pass. Each
 * is estimated in turn, from what the other leaves, as the mean of the middle half. So a slow spell drops out, since it
 * hits a whole pass, and so does a stall, since it hits few turns. For two forks, the ratio of their times is the mean of
 * the middle half of the passes' ratios, on a log scale.
 *
 * <p>A rare collection looks like a stall, but it is the contender's own cost. So the collectors' pauses are taken out of
 * the turns first, and are spread evenly over the fork's operations at the end.
 */
public final class RoundTimes {
    private static final int REFINEMENTS = 3;
    // Pauses are counted in whole milliseconds, so one can seem to be longer than its turn.
    private static final double LEAST_SHARE_OF_WORK = 0.05;

    private RoundTimes() {}

    /** The nanoseconds for one operation. Every fork has one turn from each pass, in the order of the passes. */
    public static double[] of(List<List<Turn>> forks) {
        double[][] logs = forks.stream()
                .map(turns -> turns.stream().mapToDouble(RoundTimes::logOfWork).toArray())
                .toArray(double[][]::new);
        int passes = logs[0].length;
        double[] ofFork = new double[logs.length];
        double[] ofPass = new double[passes];
        for (int step = 0; step < REFINEMENTS; step++) {
            Arrays.setAll(ofFork, fork -> middleMean(passes, pass -> logs[fork][pass] - ofPass[pass]));
            Arrays.setAll(ofPass, pass -> middleMean(logs.length, fork -> logs[fork][pass] - ofFork[fork]));
        }
        double usualPass = middleMean(passes, pass -> ofPass[pass]);
        return IntStream.range(0, logs.length)
                .mapToDouble(fork -> StrictMath.exp(ofFork[fork] + usualPass) + pausePerOperation(forks.get(fork)))
                .toArray();
    }

    private static double logOfWork(Turn turn) {
        return StrictMath.log(
                Math.max(turn.nanos() - pausePerOperation(List.of(turn)), LEAST_SHARE_OF_WORK * turn.nanos()));
    }

    private static double pausePerOperation(List<Turn> turns) {
        return 1e6
                * (double) turns.stream().mapToLong(Turn::pauseMillis).sum()
                / (double) turns.stream().mapToLong(Turn::operations).sum();
    }

    /** The mean of the middle half. A value that lies across a quartile counts in part. */
    private static double middleMean(int count, IntToDoubleFunction value) {
        double[] sorted = IntStream.range(0, count).mapToDouble(value).sorted().toArray();
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += sorted[i] * Math.max(0, Math.min(i + 1, 0.75 * count) - Math.max(i, 0.25 * count));
        }
        return sum / (0.5 * count);
    }
}

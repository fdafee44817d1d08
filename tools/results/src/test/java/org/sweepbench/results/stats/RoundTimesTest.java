package org.sweepbench.results.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.results.Turn;

/** Seeded rounds of six passes, on a machine whose speed changes by 1.7× from one pass to another. */
class RoundTimesTest {
    private static final int ROUNDS = 400;
    private static final int PASSES = 6;
    private static final double[] MILLIS = {30, 10, 60, 2};

    private final Random random = new Random(4);

    @Test
    void stallsLeaveARatioAloneThoughTheyWouldSpoilAMean() {
        List<List<List<Turn>>> rounds = rounds(0.07, 0);

        assertThat(errors(rounds, RoundTimes::of).getPercentile(90)).isLessThan(0.04);
        assertThat(errors(rounds, RoundTimesTest::plainMeans).getPercentile(90)).isGreaterThan(0.3);
    }

    /** One turn in eight of the second fork has a pause of 20 ms, which is less often than the middle half would see. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.07})
    void rareCollectionsAreChargedToTheirFork(double stalls) {
        double[] times = rounds(stalls, 0.125).stream()
                .map(RoundTimes::of)
                .mapToDouble(nanos -> nanos[1] / nanos[0])
                .toArray();

        // The machine takes 1.3 times as long on average, and the pauses add 2.5 ms.
        assertThat(Estimate.of(times).value()).isCloseTo((1.3 * 10 + 2.5) / (1.3 * 30), withinPercentage(3));
    }

    @Test
    void twoForksHaveTheMeanOfTheMiddleHalfOfTheirRatios() {
        double[] nanos = RoundTimes.of(List.of(steady(10, 20, 10, 40), steady(10, 40, 80, 4000)));

        assertThat(nanos[1] / nanos[0]).isCloseTo(4, withinPercentage(1e-6));
    }

    @Test
    void aForkAloneHasTheMeanOfItsMiddleHalf() {
        assertThat(RoundTimes.of(List.of(steady(1, 900, 2, 8)))[0]).isCloseTo(4e6, withinPercentage(1e-6));
    }

    private List<List<List<Turn>>> rounds(double chanceOfStall, double chanceOfPause) {
        return Stream.generate(() -> {
                    double[] machine =
                            random.doubles(PASSES).map(x -> x < 0.5 ? 1 : 1.7).toArray();
                    return IntStream.range(0, MILLIS.length)
                            .mapToObj(fork -> DoubleStream.of(machine)
                                    .mapToObj(slowness -> noisy(
                                            MILLIS[fork] * slowness, chanceOfStall, fork == 1 ? chanceOfPause : 0))
                                    .toList())
                            .toList();
                })
                .limit(ROUNDS)
                .toList();
    }

    private Turn noisy(double millis, double chanceOfStall, double chanceOfPause) {
        double stall = random.nextDouble() < chanceOfStall ? 40 * random.nextDouble() : 0;
        long pause = random.nextDouble() < chanceOfPause ? 20 : 0;
        return turn(millis * Math.exp(0.02 * random.nextGaussian()) + stall + (double) pause, pause);
    }

    /** How far the ratio of the first two forks is from the truth, in each round. */
    private static DescriptiveStatistics errors(
            List<List<List<Turn>>> rounds, Function<List<List<Turn>>, double[]> method) {
        return new DescriptiveStatistics(rounds.stream()
                .map(method)
                .mapToDouble(nanos -> Math.abs(Math.log(nanos[0] / nanos[1] / 3)))
                .toArray());
    }

    private static double[] plainMeans(List<List<Turn>> forks) {
        return forks.stream()
                .mapToDouble(turns -> turns.stream().mapToDouble(Turn::nanos).sum() / PASSES)
                .toArray();
    }

    private static List<Turn> steady(double... millis) {
        return DoubleStream.of(millis).mapToObj(one -> turn(one, 0)).toList();
    }

    private static Turn turn(double millis, long pauseMillis) {
        return new Turn(1, 1e6 * millis, 0, 0, Long.signum(pauseMillis), pauseMillis, 0);
    }
}

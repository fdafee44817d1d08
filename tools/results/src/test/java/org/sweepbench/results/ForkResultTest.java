package org.sweepbench.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded rounds of five passes, in which one fork's click takes 30 ms and another's 10 ms. */
class ForkResultTest {
    private static final int ROUNDS = 1000;
    private static final int PASSES = 5;

    private final Random random = new Random(4);

    /** One turn in eight is stalled, and one pass in three meets a machine that is 1.7 times slower. */
    @Test
    void stallsAndSlowSpellsLeaveARatioAloneThoughTheyWouldSpoilAMean() {
        List<List<ForkResult>> rounds = rounds(0.125, 0.33, 0);

        assertThat(usualError(rounds, ForkResult::nanos)).isLessThan(0.03);
        assertThat(usualError(rounds, fork -> fork.perOperation(Turn::nanos))).isGreaterThan(0.1);
    }

    /** One turn in eight of the second fork has a pause of 20 ms, which adds 2.5 ms to its mean click. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.125})
    void rareCollectionsAreChargedToTheirFork(double chanceOfStall) {
        double[] ratios = rounds(chanceOfStall, 0, 0.125).stream()
                .mapToDouble(forks -> forks.get(1).nanos() / forks.get(0).nanos())
                .toArray();

        assertThat(StatUtils.geometricMean(ratios)).isCloseTo(12.5 / 30, withinPercentage(4));
    }

    @Test
    void aTimeIsTheMeanOfTheFasterHalf() {
        assertThat(fork(DoubleStream.of(900, 2, 8, 4).mapToObj(millis -> turn(millis, 0)))
                        .nanos())
                .isEqualTo(3e6);
        assertThat(fork(DoubleStream.of(900, 2, 8).mapToObj(millis -> turn(millis, 0)))
                        .nanos())
                .isEqualTo(4e6);
    }

    /** A pause cuts its turn short, so a mean over turns would count it ten times over. */
    @Test
    void aPauseIsSpreadOverTheOperationsAndNotTheTurns() {
        Turn usual = new Turn(39, 1e5, 0, 0, 0, 0, 0);
        Turn paused = new Turn(2, 1e5 + 4e6, 0, 0, 1, 8, 0);

        assertThat(fork(Stream.of(usual, paused, usual)).nanos()).isCloseTo(2e5, withinPercentage(1e-6));
    }

    private List<List<ForkResult>> rounds(double chanceOfStall, double chanceOfSpell, double chanceOfPause) {
        return Stream.generate(() -> {
                    double[] machine = random.doubles(PASSES)
                            .map(x -> x < chanceOfSpell ? 1.7 : 1)
                            .toArray();
                    return List.of(
                            fork(DoubleStream.of(machine).mapToObj(slow -> noisy(30 * slow, chanceOfStall, 0))),
                            fork(DoubleStream.of(machine)
                                    .mapToObj(slow -> noisy(10 * slow, chanceOfStall, chanceOfPause))));
                })
                .limit(ROUNDS)
                .toList();
    }

    private Turn noisy(double millis, double chanceOfStall, double chanceOfPause) {
        double stall = random.nextDouble() < chanceOfStall ? 40 * random.nextDouble() : 0;
        long pause = random.nextDouble() < chanceOfPause ? 20 : 0;
        return turn(millis * Math.exp(0.02 * random.nextGaussian()) + stall + (double) pause, pause);
    }

    /** How far a round's ratio is from the truth, as the median over the rounds. */
    private static double usualError(List<List<ForkResult>> rounds, ToDoubleFunction<ForkResult> time) {
        return StatUtils.percentile(
                rounds.stream()
                        .mapToDouble(forks -> Math.abs(
                                Math.log(time.applyAsDouble(forks.get(0)) / time.applyAsDouble(forks.get(1)) / 3)))
                        .toArray(),
                50);
    }

    private static ForkResult fork(Stream<Turn> turns) {
        return new ForkResult(turns.toList(), true);
    }

    private static Turn turn(double millis, long pauseMillis) {
        return new Turn(1, 1e6 * millis, 0, 0, Long.signum(pauseMillis), pauseMillis, 0);
    }
}

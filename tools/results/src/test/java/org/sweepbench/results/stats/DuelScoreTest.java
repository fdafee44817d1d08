package org.sweepbench.results.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole duels on seeded rounds, which stop by the real rule. */
class DuelScoreTest {
    private static final int DUELS = 400;
    private static final int ROUNDS_IN_TIME = 45;

    private final Random random = new Random(2);

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.03, 0.06, 0.12})
    void stoppingEarlyInventsNoDifferenceAndKeepsTheCoverage(double noise) {
        List<DuelScore> duels = duels(1, noise, OptionalDouble.empty());
        assertThat(share(
                        duels,
                        duel -> duel.verdict() == DuelScore.Finding.FASTER
                                || duel.verdict() == DuelScore.Finding.SLOWER))
                .isLessThan(0.07);
        assertThat(share(duels, duel -> !leavesOutOne(duel.ratio()))).isGreaterThan(0.92);
    }

    /** What the rule avoids, so that the test above is known to be able to fail. */
    @Test
    void stoppingAtTheFirstDifferenceWouldInventMany() {
        List<DuelScore> duels = Stream.generate(
                        () -> fight(1, 0.06, OptionalDouble.empty(), duel -> leavesOutOne(duel.ratio())))
                .limit(DUELS)
                .toList();
        assertThat(share(duels, duel -> leavesOutOne(duel.ratio()))).isGreaterThan(0.2);
    }

    @ParameterizedTest
    @CsvSource({"1.1, SLOWER", "0.9, FASTER", "1.0, SAME"})
    void aDuelFindsTheTruthAndEndsAtItsPrecision(double truth, DuelScore.Finding verdict) {
        List<DuelScore> duels = duels(truth, 0.04, OptionalDouble.empty());
        assertThat(share(duels, duel -> duel.verdict() == verdict)).isGreaterThan(0.95);
        assertThat(duels)
                .filteredOn(DuelScore::isSettled)
                .allMatch(duel -> duel.ratio().precision() <= 0.03);
        assertThat(share(duels, duel -> duel.ratios().size() < ROUNDS_IN_TIME / 2))
                .isGreaterThan(0.8);
    }

    @ParameterizedTest
    @CsvSource({"1.0, BELOW", "1.1, ABOVE", "1.05, ACROSS"})
    void aGateGoesOnUntilTheIntervalClearsItsLimit(double truth, DuelScore.Gate gate) {
        assertThat(share(duels(truth, 0.04, OptionalDouble.of(1.05)), duel -> duel.gate() == gate))
                .isGreaterThan(0.9);
    }

    @Test
    void aSureDifferenceWithinThePrecisionIsTheSame() {
        assertThat(new DuelScore(List.of(1.010, 1.011, 1.012), 0.03, OptionalDouble.empty()).verdict())
                .isEqualTo(DuelScore.Finding.SAME);
        assertThat(new DuelScore(List.of(0.9, 1.0, 1.1), 0.03, OptionalDouble.empty()).verdict())
                .isEqualTo(DuelScore.Finding.UNCLEAR);
    }

    private List<DuelScore> duels(double truth, double noise, OptionalDouble limit) {
        return Stream.generate(() -> fight(truth, noise, limit, DuelScore::isSettled))
                .limit(DUELS)
                .toList();
    }

    private DuelScore fight(double truth, double noise, OptionalDouble limit, Predicate<DuelScore> ends) {
        DuelScore score = new DuelScore(List.of(), 0.03, limit);
        do {
            score = score.plus(truth * Math.exp(noise * random.nextGaussian()));
        } while (score.ratios().size() < ROUNDS_IN_TIME && !ends.test(score));
        return score;
    }

    private static double share(List<DuelScore> duels, Predicate<DuelScore> test) {
        return (double) duels.stream().filter(test).count() / duels.size();
    }

    private static boolean leavesOutOne(Estimate ratio) {
        return ratio.low() > 1 || ratio.high() < 1;
    }
}

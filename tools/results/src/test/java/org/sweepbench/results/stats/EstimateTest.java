package org.sweepbench.results.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded rounds with a known true ratio. A 95% interval must hold it about 95 times in 100. */
class EstimateTest {
    private final Random random = new Random(1);

    @Test
    void theValueAndTheIntervalComeFromLogarithms() {
        Estimate estimate = Estimate.of(1, 10, 100);
        assertThat(estimate.value()).isCloseTo(10, within(1e-9));
        assertThat(Math.log10(estimate.high())).isCloseTo(1 + 4.303 / Math.sqrt(3), within(1e-3));
        assertThat(Estimate.of(5).hasInterval()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 10, 40})
    void anIntervalCoversTheTruth(int rounds) {
        assertThat(coverage(() -> rounds(rounds, 0.1))).isBetween(0.935, 0.965);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void aMeanOverShapesOfUnequalNoiseCoversTheTruth(int rounds) {
        assertThat(coverage(() -> Estimate.geometricMean(DoubleStream.of(0.02, 0.03, 0.05, 0.05, 0.08, 0.15)
                        .mapToObj(noise -> rounds(rounds, noise))
                        .toList())))
                .isBetween(0.935, 0.98);
    }

    /** Counted as independent, the shapes would give an interval that holds the truth two times in three. */
    @Test
    void aMeanOverShapesThatShareTheirForksCoversTheTruth() {
        assertThat(coverage(() -> {
                    double[] luck = random.doubles(7)
                            .map(unused -> 0.1 * random.nextGaussian())
                            .toArray();
                    return Estimate.geometricMean(Stream.generate(() -> {
                                SortedMap<String, Double> byRound = new TreeMap<>();
                                for (int round = 0; round < luck.length; round++) {
                                    byRound.put("" + round, 1.5 * Math.exp(luck[round] + 0.03 * random.nextGaussian()));
                                }
                                return Estimate.ofRounds(byRound);
                            })
                            .limit(6)
                            .toList());
                }))
                .isBetween(0.935, 0.965);
    }

    private double coverage(Supplier<Estimate> experiment) {
        return Stream.generate(experiment)
                        .limit(2000)
                        .filter(ratio -> ratio.low() <= 1.5 && 1.5 <= ratio.high())
                        .count()
                / 2000.0;
    }

    private Estimate rounds(int count, double noise) {
        return Estimate.of(DoubleStream.generate(() -> 1.5 * Math.exp(noise * random.nextGaussian()))
                .limit(count)
                .toArray());
    }
}

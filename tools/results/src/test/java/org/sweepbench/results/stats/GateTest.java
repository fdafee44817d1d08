package org.sweepbench.results.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded changes between two runs of seven rounds each. */
class GateTest {
    private static final int TRIES = 1000;

    private final Random random = new Random(3);
    private final Gate gate = new Gate(10);

    @Test
    void unchangedCasesRaiseNoAlarmHoweverNoisy() {
        for (double noise : new double[] {0.02, 0.1, 0.3}) {
            assertThat(share(() -> gate.onCase(change(1, noise), 60), Gate.Ruling.REGRESSION))
                    .isLessThan(0.002);
        }
    }

    @Test
    void aSlowdownIsFound() {
        assertThat(share(() -> gate.onCase(change(2, 0.1), 60), Gate.Ruling.REGRESSION))
                .isGreaterThan(0.99);
        assertThat(share(() -> gate.onMean(change(1.25, 0.04), 10), Gate.Ruling.REGRESSION))
                .isGreaterThan(0.95);
    }

    /** At the very limit, a 95% bound lets one in twenty through. */
    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.1, 0.5})
    void noiseNeverPassesWhatIsPastTheLimit(double noise) {
        Gate.Ruling[] held = {Gate.Ruling.REGRESSION, Gate.Ruling.CANNOT_TELL};

        assertThat(share(() -> gate.onMean(change(1.1, noise), 10), held)).isGreaterThan(0.93);
        assertThat(share(() -> gate.onCase(change(2, noise), 60), held)).isGreaterThan(0.93);
    }

    private static double share(Supplier<Gate.Ruling> trial, Gate.Ruling... among) {
        return (double) Stream.generate(trial)
                        .limit(TRIES)
                        .filter(List.of(among)::contains)
                        .count()
                / TRIES;
    }

    private Estimate change(double factor, double noise) {
        return rounds(noise).over(rounds(noise)).times(factor);
    }

    private Estimate rounds(double noise) {
        return Estimate.of(DoubleStream.generate(() -> Math.exp(noise * random.nextGaussian()))
                .limit(7)
                .toArray());
    }
}

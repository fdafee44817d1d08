package org.sweepbench.results.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs of 280 seeded cases with three rounds each, whose noise differs from case to case. */
class GateTest {
    private static final int CASES = 280;

    private final Random random = new Random(3);
    private final Gate gate = new Gate(10, CASES);

    @Test
    void unchangedCasesSeldomRaiseAnAlarm() {
        assertThat(IntStream.range(0, 100)
                        .filter(run -> verdicts(1).contains(Gate.Verdict.REGRESSION))
                        .count())
                .isLessThanOrEqualTo(5);
    }

    @Test
    void oneDoubledTimeAmongThemIsFoundAndNoSlowdownIsCalledNoChange() {
        assertThat(IntStream.range(0, 20)
                        .filter(run -> verdicts(2).get(0) == Gate.Verdict.REGRESSION)
                        .count())
                .isGreaterThanOrEqualTo(18);
        assertThat(IntStream.range(0, 20).mapToObj(run -> verdicts(1.25).get(0)))
                .isSubsetOf(Gate.Verdict.REGRESSION, Gate.Verdict.CANNOT_TELL);
    }

    /** The first case is slowed by the factor. */
    private List<Gate.Verdict> verdicts(double factor) {
        List<Estimate> changes = IntStream.range(0, CASES)
                .mapToObj(i -> {
                    double noise = 0.06 * Math.exp(0.5 * random.nextGaussian());
                    return rounds(noise).over(rounds(noise)).times(i == 0 ? factor : 1);
                })
                .toList();
        return changes.stream()
                .map(SharedNoise.of(changes)::moderate)
                .map(gate::onCase)
                .toList();
    }

    private Estimate rounds(double noise) {
        return Estimate.of(DoubleStream.generate(() -> Math.exp(noise * random.nextGaussian()))
                .limit(3)
                .toArray());
    }
}

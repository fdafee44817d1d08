package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.sweepbench.results.stats.DuelScore;

class DuelTextTest {

    @Test
    void theVerdictIsOneSentenceAboutB() {
        assertThat(DuelText.sentence(
                        new DuelScore(List.of(1.20, 1.21, 1.19), 0.03, OptionalDouble.of(1.05)), "Old", "New"))
                .isEqualTo(
                        "B (New) is slower than A (Old): it takes 1.20x (1.18-1.23) the time over 3 rounds, which is past the limit of 5% slower.");
    }
}

package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code report --baseline}. */
class RegressionTest extends MadeUpResults {
    @Test
    void aPlantedSlowdownIsARegressionAndNoiseIsNot() {
        Path old = file("old.json", result("adaptive", "open", 64, 10, 11, 9.5));
        Ran slower = Ran.run(
                "report",
                file("slow.json", result("adaptive", "open", 64, 20, 22, 19)),
                "--baseline",
                old,
                "--out",
                folder);
        assertThat(slower.status()).isEqualTo(1);
        assertThat(slower.out()).contains("REGRESSION", "2.00x");
        assertThat(slower.err()).contains("machine is unknown");
        assertThat(Ran.run(
                                "report",
                                file("same.json", result("adaptive", "open", 64, 11.5, 10, 12)),
                                "--baseline",
                                old,
                                "--out",
                                folder)
                        .status())
                .isZero();
        Ran.run("report", file("one.json", result("adaptive", "open", 64, 20)), "--baseline", old, "--out", folder)
                .assertRefused("one fork");
    }

    /** On four degrees of freedom, 1.15× has t = 4.3 and 2× has t = 5.7. One case needs 2.8, and fifty need 8.6. */
    @ParameterizedTest
    @CsvSource({
        "1.15, 0.04,  1, REGRESSION",
        "1.15, 0.04, 50, 'slower, perhaps by chance'",
        "2.00, 0.15, 50, REGRESSION",
        "1.08, 0.01,  1, 'slower, within the threshold'",
        "1.50, 0.50,  1, too noisy to tell",
        "0.50, 0.04,  1, faster"
    })
    void aRegressionIsSignificantAndPastTheThreshold(double slowdown, double spread, int cases, String verdict) {
        Function<Double, Object[]> run = first -> IntStream.rangeClosed(1, cases)
                .mapToObj(size -> {
                    double mean = size == 1 ? first : 1;
                    return result("adaptive", "open", size, mean * (1 - spread), mean, mean * (1 + spread));
                })
                .toArray();
        Path old = file("old.json", run.apply(1.0));
        Ran ran = Ran.run("report", file("new.json", run.apply(slowdown)), "--baseline", old, "--out", folder);
        assertThat(ran.out()).containsPattern("open 1x1 +" + verdict);
        assertThat(ran.status()).isEqualTo(verdict.equals("REGRESSION") ? 1 : 0);
    }

    @Test
    void eachSeedIsComparedWithItself() throws IOException {
        Map<String, Object> harder = result("adaptive", "open", 64, 30, 31, 32);
        harder.put("params", Map.of("strategy", "adaptive", "shape", "open", "size", "64", "seed", "2"));
        Path both = file("a.json", result("adaptive", "open", 64, 10, 11, 12), harder);
        report(both, "--baseline", both);
        assertThat(column("change")).containsExactly("1", "1");
        assertThat(column("regression")).containsOnly("false");
    }

    @Test
    void whatDiffersBetweenTheRunsIsNamed() {
        Object same = result("adaptive", "board", 64, 10, 11, 12);
        Ran ran =
                Ran.run("report", run("b", "m2", "y", same), "--baseline", run("a", "m1", "x", same), "--out", folder);
        assertThat(ran.err()).contains("id m1 before", "id m2 after", "your own board or solutions differ");
    }
}

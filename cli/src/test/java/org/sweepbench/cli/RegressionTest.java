package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** 1.15× has t = 4.3, which is enough for one case and not for two hundred. 2× has t = 5.6. */
    @ParameterizedTest
    @CsvSource({
        "1.15, 0.04,  1, REGRESSION",
        "1.15, 0.04, 200, cannot tell",
        "2.00, 0.15, 50, REGRESSION",
        "1.08, 0.01,  1, cannot tell",
        "1.05, 0.01,  1, 'slower, within the threshold'",
        "1.50, 0.50,  1, cannot tell",
        "1.00, 0.20,  1, cannot tell",
        "1.00, 0.01,  1, no change",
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
    void aMachineThatDriftedIsNoRegressionAndHidesNone() {
        Path before = race("before", 1, 1, 1);
        Ran slowMachine = against(before, race("slow", 1.4, 1.4, 1.4));
        assertThat(slowMachine.status()).isZero();
        assertThat(slowMachine.out())
                .contains("The reference itself has moved: bfs-deque takes 1.40x")
                .containsPattern("adaptive on open 64x64 +no change");

        Ran fastMachine = against(before, race("fast", 0.7, 1.05, 0.7));
        assertThat(fastMachine.status()).isEqualTo(1);
        assertThat(fastMachine.out()).containsPattern("adaptive on open 64x64 +REGRESSION .* 1.05x +1.50x");
    }

    @Test
    void aReferenceThatAloneGotSlowerIsARegression() {
        Ran ran = against(race("before", 1, 1, 1), race("after", 1.5, 1, 1));
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).containsPattern("bfs-deque on open 64x64 +REGRESSION");
    }

    @Test
    void aSlowdownOnEveryShapeIsFoundWhereNoOneCaseIsSure() {
        Function<Double, Object[]> run = factor -> IntStream.rangeClosed(1, 8)
                .mapToObj(size -> result("adaptive", "open", size, 10 * factor, 11 * factor))
                .toArray();
        Ran ran = against(file("old.json", run.apply(1.0)), file("new.json", run.apply(1.5)));
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out())
                .contains(
                        "REGRESSION: over its 8 cases together, adaptive takes 1.50x",
                        "In 8 of 8 cases the data cannot tell");
    }

    private Ran against(Path baseline, Path run) {
        return Ran.run("report", run, "--baseline", baseline, "--out", folder.resolve("out"));
    }

    /** Three rounds, with the times of the reference, of adaptive and of two others multiplied by these factors. */
    private Path race(String name, double reference, double adaptive, double others) {
        String[] contenders = {"bfs-deque", "adaptive", "scanline", "bitboard"};
        double[] factors = {reference, adaptive, others, others};
        return paired(
                name,
                Stream.of("1", "2", "3").map(n -> round(n, null, contenders)).toList(),
                IntStream.range(0, 4)
                        .mapToObj(i -> result(
                                contenders[i], "open", 64, 100 * factors[i], (102 + i) * factors[i], 98 * factors[i]))
                        .toArray());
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

package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepbench.results.stats.Changes.Status.FAILED;
import static org.sweepbench.results.stats.Changes.Status.PASSED;
import static org.sweepbench.results.stats.Changes.Status.UNDECIDED;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.results.Case;
import org.sweepbench.results.Round;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.stats.Changes;

/** A report with a baseline, on runs of four contenders and four shapes. */
class RegressionTest extends MadeUpResults {
    private static final List<String> CONTENDERS = List.of("bfs-deque", "adaptive", "scanline", "bitboard");
    private static final List<String> SHAPES = List.of("open", "sparse", "critical", "comb");
    private static final int ROUNDS = 6;
    private static final double QUIET = 0.02;

    private final Random random = new Random(5);

    @Test
    void anUnchangedRunPasses() {
        assertEnds(
                against(race("new", QUIET, (contender, shape) -> 1)), PASSED, "Passed: every contender is within 10%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"adaptive", "bfs-deque"})
    void aSlowerContenderFailsAndIsNamed(String slower) {
        assertEnds(
                against(race("new", QUIET, (contender, shape) -> contender.equals(slower) ? 1.25 : 1)),
                FAILED,
                "Failed at a threshold of 10%. Slower: " + slower);
    }

    @ParameterizedTest
    @ValueSource(strings = {"scanline", "bfs-deque"})
    void oneSlowerCaseFailsAndIsNamed(String slower) {
        Report summary = against(
                race("new", QUIET, (contender, shape) -> contender.equals(slower) && shape.equals("comb") ? 2 : 1));

        assertEnds(summary, FAILED, slower + " on comb 64x64.");
        assertThat(column("regression")).containsOnlyOnce("true");
    }

    @Test
    void oneBoardThatIsSlowerForEveryContenderFails() {
        assertEnds(
                against(race("new", QUIET, (contender, shape) -> shape.equals("comb") ? 1.7 : 0.85)),
                FAILED,
                "on comb 64x64");
    }

    @ParameterizedTest
    @CsvSource({"old, PASSED", "new, UNDECIDED"})
    void aReferenceWithOneRivalDriftsAsAnyOther(String build, Changes.Status status) {
        Function<Double, ToDoubleBiFunction<String, String>> pair =
                factor -> (contender, shape) -> CONTENDERS.indexOf(contender) < 2 ? factor : Double.NaN;

        assertEnds(
                against(race("old", QUIET, pair.apply(1.0)), race(build, QUIET, pair.apply(1.3))), status, "takes 1.");
    }

    @Test
    void aBaselineThatMeasuredNothingIsRefused() {
        Path old = run("empty", "1", null);
        List<RunLog.Failure> failures = List.of(new RunLog.Failure(task("comb").by("scanline"), "threw"));
        with("failures", failures, old);

        assertRefused(() -> against(old, race("new", QUIET, (contender, shape) -> 1)), "no measured case");
    }

    @Test
    void aFasterMachineHidesNoRegression() {
        assertEnds(
                against(race("new", QUIET, (contender, shape) -> contender.equals("adaptive") ? 1.05 : 0.7)),
                FAILED,
                "Slower: adaptive");
    }

    @ParameterizedTest
    @CsvSource({
        "1.4, old, PASSED, is divided out",
        "1.4, new, UNDECIDED, duel bfs-deque bfs-deque --a-jar",
        "0.7, new, UNDECIDED, duel bfs-deque bfs-deque --a-jar",
        "10,  new, UNDECIDED, That may be the code or the machine",
        "10,  old, UNDECIDED, the machine has changed too much"
    })
    void aMovedReferenceIsTheMachineOnlyInTheSameBuild(
            double factor, String build, Changes.Status status, String words) {
        assertEnds(against(race(build, QUIET, (contender, shape) -> factor)), status, words);
    }

    @Test
    void aReferenceThatAloneGotFasterMakesNoRegressionOfTheOthers() {
        assertEnds(
                against(race("new", QUIET, (contender, shape) -> contender.equals("bfs-deque") ? 0.5 : 1.15)),
                UNDECIDED,
                "The reference itself has moved");
    }

    @Test
    void noiseIsNeitherPassedNorFailed() {
        assertEnds(
                against(race("old", 0.5, (contender, shape) -> 1)),
                UNDECIDED,
                "Neither passed nor failed",
                "more --forks");
    }

    /** Over 40 boards the mean is known well, but one board's rounds are all over the place. */
    @Test
    void oneCaseThatCouldHideADoublingIsNotPassed() {
        Function<Double, Object[]> run = spread -> IntStream.rangeClosed(1, 40)
                .mapToObj(size -> result(
                        "adaptive", "open", size, size == 1 ? 10 / spread : 9.9, 10, size == 1 ? 10 * spread : 10.1))
                .toArray();
        Path old = file("old.json", run.apply(1.01));

        assertEnds(against(old, file("wide.json", run.apply(1.7))), UNDECIDED, "failed: adaptive on open 1x1.");
        assertThat(against(old, file("narrow.json", run.apply(1.2))).status()).isEqualTo(PASSED);
    }

    @Test
    void aContenderThatHasVanishedFails() {
        assertEnds(
                against(race("new", QUIET, (contender, shape) -> contender.equals("scanline") ? Double.NaN : 1)),
                FAILED,
                "Missing from the new run: scanline on open 64x64; scanline on sparse");
    }

    @Test
    void aCaseThatNowFailsIsNamed() {
        Path run = race(
                "new",
                QUIET,
                (contender, shape) -> contender.equals("scanline") && shape.equals("comb") ? Double.NaN : 1);

        List<RunLog.Failure> failures = List.of(new RunLog.Failure(task("comb").by("scanline"), "threw"));
        with("failures", failures, run);

        assertEnds(against(run), FAILED, "Now failing: scanline on comb 64x64.");
        assertThat(column("regression")).containsOnlyOnce("true");
    }

    @Test
    void aCaseThatTheBaselineLacksIsNamedAsNotJudged() {
        Object bfs = result("bfs-deque", "open", 64, 9, 9, 9);
        assertEnds(
                against(file("old.json", bfs), file("new.json", bfs, result("adaptive", "open", 64, 1, 1, 1))),
                PASSED,
                "every contender that was judged",
                "Not judged, since the baseline lacks them: adaptive on open 64x64.");
    }

    @Test
    void aRowSaysWhatTellsItFromTheOthersAndAnotherModeIsNamedAsTheCause() {
        Function<Integer, Object> sampled = millis -> {
            Map<String, Object> result = result("scanline", "open", 64, millis, millis, millis);
            result.put("mode", "sample");
            return result;
        };
        Object usual = result("scanline", "open", 64, 5, 5, 5);
        assertEnds(
                against(file("old.json", usual, sampled.apply(5)), file("new.json", usual, sampled.apply(50))),
                FAILED,
                "Slower: scanline (JMH's mode sample)",
                "scanline on open 64x64 (JMH's mode avgt)");
        assertEnds(
                against(file("old.json", usual), file("new.json", sampled.apply(5))),
                FAILED,
                "measured with mode avgt",
                "the new run with mode sample");
    }

    @Test
    void aContenderAloneIsJudgedByTheClock() {
        Path old = file("old.json", result("adaptive", "open", 64, 10, 11, 9.5));

        Report slower = against(old, file("slow.json", result("adaptive", "open", 64, 20, 22, 19)));

        assertEnds(slower, FAILED, "REGRESSION", "2.00x", "drift is not taken out");
        assertThat(warnings).anyMatch(warning -> warning.contains("machine is unknown"));
        assertRefused(() -> against(old, file("one.json", result("adaptive", "open", 64, 20))), "one fork");
    }

    @Test
    void eachSeedIsComparedWithItself() {
        Map<String, Object> harder = result("adaptive", "open", 64, 30, 31, 32);
        harder.put("params", Map.of("strategy", "adaptive", "shape", "open", "size", "64", "seed", "2"));
        Path both = file("a.json", result("adaptive", "open", 64, 10, 11, 12), harder);

        assertThat(against(both, both).status()).isEqualTo(PASSED);

        assertThat(column("change")).containsExactly("1", "1");
        assertThat(column("regression")).containsOnly("false");
    }

    @Test
    void whatDiffersBetweenTheRunsIsNamed() {
        Object same = result("adaptive", "board", 64, 10, 11, 12);

        against(run("a", "m1", "x", same), run("b", "m2", "y", same));
        assertThat(String.join("\n", warnings))
                .contains("id m1 before", "id m2 after", "your own board or solutions differ");
    }

    @ParameterizedTest
    @CsvSource({"old, UNDECIDED", "new, FAILED"})
    void withNoReferenceAndFewContendersOnlyAnotherBuildFailsByTheClock(String build, Changes.Status status) {
        Function<Double, ToDoubleBiFunction<String, String>> three =
                factor -> (contender, shape) -> contender.equals("bfs-deque") ? Double.NaN : factor;
        assertEnds(
                against(race("old", QUIET, three.apply(1.0)), race(build, QUIET, three.apply(1.3))),
                status,
                "drift is not taken out");
    }

    private static void assertEnds(Report summary, Changes.Status status, String... words) {
        assertThat(summary.text()).contains(words);
        assertThat(summary.status()).as(summary.text()).isEqualTo(status);
    }

    private Report against(Path run) {
        return against(race("old", QUIET, (contender, shape) -> 1), run);
    }

    private Report against(Path baseline, Path run) {
        return draft(null, baseline, run);
    }

    /** A run of a build, with each case's time multiplied by a factor. A case whose factor is NaN is left out. */
    private Path race(String build, double noise, ToDoubleBiFunction<String, String> factor) {
        String name = build + random.nextInt();
        List<Case> cases = CONTENDERS.stream()
                .flatMap(contender -> SHAPES.stream().map(shape -> task(shape).by(contender)))
                .filter(of -> factor.applyAsDouble(of.contender(), of.shape()) > 0)
                .toList();
        Object[] results = cases.stream()
                .map(of -> result(
                        of.contender(),
                        of.shape(),
                        64,
                        Stream.generate(() -> 100
                                        * factor.applyAsDouble(of.contender(), of.shape())
                                        * Math.exp(noise * random.nextGaussian()))
                                .limit(ROUNDS)
                                .toArray()))
                .toArray();
        return ofBuild(
                build,
                paired(
                        name,
                        IntStream.range(0, ROUNDS)
                                .mapToObj(n -> new Round(name + n, cases, null))
                                .toList(),
                        results));
    }
}

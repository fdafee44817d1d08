package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.checker.judging.CheckStage;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.judging.Cost;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.source.LoneFile;
import org.sweepbench.solutions.source.Version;

/** What running out of time, heap or stack does to a verdict, and what the machine's own trouble does. */
class LimitsTest {
    private static final String RECURSION = """
            class Solution {
                static void click(int[][] f, int r, int c) throws Exception { START }
                static void go(int[][] f, int r, int c) {
                    if (r < 0 || c < 0 || r >= f.length || c >= f[0].length || f[r][c] != 0) return;
                    f[r][c] = -2;
                    for (int k = 0; k < 9; k++) go(f, r + k / 3 - 1, c + k % 3 - 1);
                }
            }""";

    /** Ends its JVM from outside on a large board, as a machine that is short of memory does. */
    private static final String KILLED = Planted.RING
            .replace(
                    "int rows",
                    "if (f.length > 60 && WHEN) Runtime.class.getMethod(\"halt\", int.class).invoke(Runtime.getRuntime(), 137); int rows")
            .replace("int c0) {", "int c0) throws Exception {");

    @TempDir
    Path folder;

    @Test
    void anOverflowInAThreadOfItsOwnCountsAsAnyOther() {
        String source = RECURSION.replace(
                "START",
                "if (f.length != 200 || r + c > 0) { go(f, r, c); return; } Thread t = new Thread(null, () -> go(f, r, c), \"\", 1 << 18); t.start(); t.join();");
        CheckVerdict verdict = Judging.inAChildJvm(source, Judging.brieflyUpTo(40_000));
        assertThat(verdict.kind()).isEqualTo(CheckVerdict.Kind.PASS);
        assertThat(verdict.score()).hasValue(0.8);
        assertThat(verdict.warnings())
                .singleElement()
                .asString()
                .contains("overflows the stack", "Solution.java:6, in a thread of its own");
    }

    @Test
    void runningOutOfHeapKeepsTheEarlierStagesAndIsNamed() {
        CheckVerdict verdict = Judging.inAChildJvm(
                Planted.RING.replace("new int[rows * cols]", "new int[rows * cols > 5000 ? 1 << 30 : 5000]"),
                Judging.brieflyUpTo(10_000));
        assertThat(verdict.kind()).isEqualTo(CheckVerdict.Kind.UNFINISHED);
        assertThat(verdict.score()).hasValue(0.6);
        assertThat(verdict.warnings())
                .hasSize(2)
                .allMatch(warning -> warning.contains("ran out of memory at Solution.java:4"));
    }

    @Test
    void aQuadraticSolutionIsToldSo() {
        CheckVerdict verdict = Judging.inThisJvm(Planted.RING, Judging.upTo(160_000), request -> {
            long cells = Judging.cellsOf(request);
            return Duration.ofNanos(request.mode() == CallMode.USUAL_STACK ? cells * cells : 0);
        });
        assertThat(verdict.kind()).isEqualTo(CheckVerdict.Kind.PASS);
        assertThat(verdict.stages().detailOf(CheckStage.SCALES)).contains("still running", "quadratic");
    }

    @Test
    void aCheckThatTheMachineEndsIsMadeAgain() {
        String once =
                "new java.io.File(\"" + folder.resolve("killed").toString().replace('\\', '/') + "\").createNewFile()";
        CheckVerdict verdict = checkTrusted(KILLED.replace("WHEN", once), folder);
        assertThat(folder.resolve("killed")).exists();
        assertThat(verdict.score()).hasValue(1.0);
        Cost cost = ((CheckVerdict.NeverWrong) verdict).cost();
        assertThat(cost.readsPerCell()).isBetween(8.8, 9.0);
        assertThat(cost.bytesPerCell())
                .as("an int for each cell, of which nine in ten are zeros")
                .isBetween(4.0, 4.8);
    }

    @Test
    void aCheckThatItEndsTwiceKeepsItsStagesAndHasNoMark() {
        CheckVerdict verdict = checkTrusted(KILLED.replace("WHEN", "true"), folder);
        assertThat(verdict.kind().status).isEqualTo(3);
        assertThat(verdict.score()).isEmpty();
        assertThat(verdict.stages())
                .hasToString(
                        "compiles: pass; examples: pass; small boards: pass; large boards: unfinished; scales: skipped");
    }

    @Test
    void aFolderThatCannotBeWrittenIsNoCompileError() {
        CheckVerdict verdict = checkTrusted(Planted.RING, folder.resolve("absent"));
        assertThat(verdict.score()).isEmpty();
        assertThat(verdict.summary()).contains("temporary folder", "cannot be written");
    }

    @ParameterizedTest
    @CsvSource({
        "9, 24, 1.3, Nothing stands out",
        "400, 24, 30, same cells again",
        "9, 300, 5, allocates a lot",
        "9, 0, 4, what else it does",
        "3, 0, 0.2, reads fewer",
        "4.5, 30, 0.6, reads fewer",
        "9, 4, 0.8, allocates less"
    })
    void theCostEndsInWhatStandsOut(double reads, double bytes, double time, String words) {
        assertThat(new Cost(200, reads, bytes, time).describe()).contains(words);
    }

    private CheckVerdict checkTrusted(String source, Path workFolder) {
        Version version =
                Version.allOf(LoneFile.read(Judging.write(source)), null).get(0);
        return new Checker(new SolutionCompiler(null, List.of(), true, workFolder), false, Judging.brieflyUpTo(40_000))
                .check(version, (type, user) -> Optional.empty())
                .get(0);
    }
}

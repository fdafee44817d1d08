package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.Budget;

/** The examples get the verdicts that they describe. The cli's tests have {@code Bfs.java}. */
class ExamplesTest {
    @ParameterizedTest
    @CsvSource({
        "EveryZero, unconnected-zeros, 0.4",
        "FourNeighbours, misses-diagonals, 0.2",
        "MarksTooLate, explosive, 0.4"
    })
    void aWrongOneHasItsFault(String name, String fault, double score) throws IOException {
        CheckVerdict verdict =
                Judging.ofPlanted(new Planted(fault, "", example(name)), Budget.FULL, request -> Duration.ZERO);
        assertThat(((CheckVerdict.Fail) verdict).fault()).isEqualTo(fault);
        assertThat(verdict.score()).hasValue(score);
    }

    @Test
    void leetCodesFormIsRightOnLeetCodesBoards() throws IOException {
        assertThat(Judging.inThisJvm(example("LeetCode529"), Judging.upTo(2500)).score())
                .hasValue(1.0);
    }

    @Test
    void plainRecursionPassesAndIsToldWhereItOverflows() throws IOException {
        CheckVerdict verdict = Judging.inAChildJvm(example("Recursive"), Judging.brieflyUpTo(160_000));
        assertThat(verdict.kind()).isEqualTo(CheckVerdict.Kind.PASS);
        assertThat(verdict.score()).hasValue(0.8);
        assertThat(verdict.warnings().toString()).containsPattern("overflows the stack on a \\d+x\\d+ board");
    }

    private static String example(String name) throws IOException {
        return Files.readString(Path.of("../../examples", name + ".java"));
    }
}

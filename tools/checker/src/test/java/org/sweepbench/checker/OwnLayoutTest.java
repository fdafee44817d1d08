package org.sweepbench.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.checker.judging.CheckVerdict;

/** The example of a {@code Contender}, and that example with one rule of its interface broken. */
class OwnLayoutTest {
    @Test
    void theExampleEarnsEveryStage() throws IOException {
        assertThat(judge(example()).score()).hasValue(1.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-width - 1, -width, | -width, | never spreads up-left",
                "return revealed; | return revealed + 1; | count",
                "0, cells, 0, cells.length | 0, cells, 0, 0 | left cells revealed after restore",
                "byte[] cells = original.clone(); | field[0][0] = 7; byte[] cells = original.clone(); | changed the field",
                "return revealed; | return new java.io.File(\"x\").length(); | forbidden"
            })
    void aBrokenRuleIsNamed(String right, String wrong, String words) throws IOException {
        CheckVerdict verdict =
                judge(Planted.plant(example(), "", "", right, wrong).source());

        assertThat(verdict.kind().word).isEqualTo("fail");
        assertThat(verdict.summary()).contains(words);
    }

    private static String example() throws IOException {
        return Files.readString(Path.of("../../examples/FlatBytes.java"));
    }

    private CheckVerdict judge(String source) {
        return Judging.inThisJvm(source, Judging.upTo(20_000));
    }
}

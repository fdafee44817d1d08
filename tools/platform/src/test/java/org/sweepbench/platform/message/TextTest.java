package org.sweepbench.platform.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @Test
    void aLineHoldsNothingThatATerminalObeys() {
        assertThat(Text.oneLine("a \r\n b\u001b[2J\u202ec")).isEqualTo("a b?[2J?c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", " +1", "-x", "@sum", "\tx"})
    void textThatWouldStartAFormulaIsQuoted(String text) {
        assertThat(Text.inertCell(text)).isEqualTo("'" + text);
    }

    @Test
    void aNumberAndPlainTextStayAsTheyAre() {
        assertThat(Text.inertCell(-1)).isEqualTo(-1);
        assertThat(Text.inertCell("a=b")).isEqualTo("a=b");
    }

    @Test
    void aCountHasItsCommasAndItsPlural() {
        assertThat(List.of(Text.count(1, "cell"), Text.count(999, "cell"), Text.count(1_234_567, "cell")))
                .containsExactly("1 cell", "999 cells", "1,234,567 cells");
    }

    @Test
    void columnsLineUp() {
        assertThat(Text.columns(List.of(List.of("a", "b"), List.of("long", "c"), List.of("d"))))
                .isEqualTo("a     b\nlong  c\nd\n");
    }
}

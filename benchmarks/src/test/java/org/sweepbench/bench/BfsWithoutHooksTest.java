package org.sweepbench.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class BfsWithoutHooksTest {
    @Test
    void theControlDiffersFromTheBaselineOnlyInItsHooks() throws IOException {
        List<String> baseline = fromFill("../engine/src/main/java/org/sweepbench/internal/textbook/BfsDeque.java");
        assertThat(baseline).anyMatch(line -> line.contains("observer."));
        assertThat(fromFill("src/main/java/org/sweepbench/bench/experiment/BfsWithoutHooks.java"))
                .isEqualTo(baseline.stream()
                        .filter(line -> !line.contains("observer."))
                        .toList());
    }

    private static List<String> fromFill(String file) throws IOException {
        return Files.readAllLines(Path.of(file)).stream()
                .dropWhile(line -> !line.contains("long fill("))
                .toList();
    }
}

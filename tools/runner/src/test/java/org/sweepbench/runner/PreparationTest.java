package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.load.Solution;

class PreparationTest {
    private static final String SOLUTION = """
            public class Mine {
                public static int[][] click(int[][] field, int rows, int cols, int row, int col) {
                    org.sweepbench.Strategies.named(Helper.name()).reveal(field, row, col);
                    return field;
                }
            }
            """;

    @TempDir
    Path folder;

    @TempDir
    Path scratches;

    @Test
    void aSolutionWhoseHelperHasChangedIsAnotherSolution() throws IOException {
        List<Path> files = List.of(Files.writeString(folder.resolve("Mine.java"), SOLUTION));

        List<String> inputs = new ArrayList<>();
        for (String strategy : List.of("scanline", "bitboard")) {
            Files.writeString(
                    folder.resolve("Helper.java"),
                    "class Helper { static String name() { return \"" + strategy + "\"; } }");
            Path scratch = Files.createDirectory(scratches.resolve(strategy));
            Solution solution = new SolutionCompiler(null, List.of(), true, scratch).compile(files.get(0));
            inputs.add(Preparation.hashOfInputs(List.of(), List.of(new Entrant("Mine", solution, 1000, false))));
        }
        assertThat(inputs).doesNotContainNull().doesNotHaveDuplicates();
    }
}

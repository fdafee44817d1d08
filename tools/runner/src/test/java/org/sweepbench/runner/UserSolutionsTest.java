package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserSolutionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a/Old.java b/New.java                   | Old,New
            old/Solution.java new/Solution.java     | old,new
            ann/src/Main.java bo/src/Main.java X.java | ann,bo,X
            adaptive.java                           | adaptive (2)
            a/Same.java a/Same.java                 | Same,Same (2)
            """)
    void aSolutionIsNamedByItsFileOrElseByItsFolder(String files, String labels) {
        assertThat(new UserSolutions(
                                Stream.of(files.split(" ", -1)).map(Path::of).toList(), 0, false)
                        .labels())
                .containsExactly(labels.split(",", -1));
    }
}

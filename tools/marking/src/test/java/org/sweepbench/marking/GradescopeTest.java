package org.sweepbench.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.judging.Scorecard;
import org.sweepbench.marking.intake.Owner;
import org.sweepbench.marking.intake.Submission;
import org.sweepbench.marking.marks.Gradescope;
import org.sweepbench.marking.marks.Mark;
import org.sweepbench.marking.marks.PathCutter;

/** Which of a student's solutions is marked. One that compiles earns 20 points here, and one that does not earns none. */
class GradescopeTest {
    private static final String COMPILES = "class %s { void click(int[][] f, int r, int c) { throw new Error(); } }\n";
    private static final String BROKEN = COMPILES.replace("Error", "Absent");

    @TempDir
    Path folder;

    @Test
    void theOneThatTheAssignmentNamesCountsAndNotTheBest() throws Exception {
        Files.writeString(folder.resolve("Old.java"), COMPILES.formatted("Old"));
        Files.writeString(folder.resolve("Solution.java"), BROKEN.formatted("Solution"));
        assertThat(results(null)).contains("\"score\" : 0,\n  \"output\"", "Solution.java, which the assignment names");
        assertThat(results("Old.click")).contains("\"score\" : 20,\n  \"output\"");
    }

    @Test
    void whereTheNameDoesNotSettleItTheLowestCounts() throws Exception {
        Files.writeString(
                folder.resolve("Solution.java"), COMPILES.formatted("Solution") + BROKEN.formatted("Solution"));
        assertThat(results(null)).contains("\"score\" : 0,\n  \"output\"", "Solution.java:2, the lowest");
    }

    @Test
    void aSolutionWithNoMarkGivesNoResults() {
        Gradescope gradescope = new Gradescope(new PathCutter(List.of(folder)), null);
        gradescope.add(new Mark(
                new Submission.Refused(new Owner("ann", ""), "Solution.java", ""),
                CheckVerdict.unmarked("Solution.java", "the disk is full", new Scorecard())));
        assertThat(gradescope.json()).isEmpty();
    }

    private String results(String method) throws Exception {
        Gradescope gradescope = new Gradescope(new PathCutter(List.of(folder)), method);
        Marking.of(List.of(folder), method, gradescope::add);
        return gradescope.json().orElseThrow().replace("\r", "");
    }
}

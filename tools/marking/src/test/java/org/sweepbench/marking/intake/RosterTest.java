package org.sweepbench.marking.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepbench.marking.intake.Downloads.NEEDS_POINT;
import static org.sweepbench.marking.intake.Downloads.SOLUTION;
import static org.sweepbench.marking.intake.Downloads.findsPoint;
import static org.sweepbench.marking.intake.Downloads.rows;
import static org.sweepbench.marking.intake.Downloads.submissions;
import static org.sweepbench.marking.intake.Downloads.zip;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which folders and files are a student, a group or a helper, when no platform has named them. */
class RosterTest {
    @Test
    void noStudentsFileIsAnothersHelper() throws IOException {
        for (String separator : List.of("/Work.java", ".java")) {
            List<Submission> found = submissions(zip(
                    "ann" + separator, NEEDS_POINT, "bo" + separator, "class Point {}", "cy" + separator, SOLUTION));
            assertThat(found)
                    .extracting(submission -> submission.owner().name())
                    .containsExactly("ann", "bo", "cy");
            assertThat(findsPoint(found.get(0))).isFalse();
        }
    }

    @Test
    void oneProjectIsOneStudentAndSectionsAreSeveral() throws IOException {
        assertThat(rows(zip("Solution.java", NEEDS_POINT, "Point.java", "class Point {}", "notes.txt", "")))
                .containsExactly("class: Solution.java");
        assertThat(rows(zip(
                        "game/Solution.java",
                        "package game; import util.Point; " + NEEDS_POINT,
                        "util/Point.java",
                        "package util; public class Point {}")))
                .containsExactly("class: Solution.java");
        assertThat(rows(zip(
                        "mon/ann/A.java", SOLUTION, "mon/bo/B.java", SOLUTION, "mon/cy/", "", "tue/C.java", SOLUTION)))
                .containsExactly("mon/ann: A.java", "mon/bo: B.java", "mon/cy: has no Java file in it", "tue: C.java");
    }

    @Test
    void oneOfTwoStudentsIsNotTheOthersHelperEither() throws IOException {
        assertThat(rows(zip("ann.java", NEEDS_POINT, "bo.java", "class Point {}")))
                .containsExactly("ann: ann.java", "bo: bo.java");
    }

    @Test
    void strayFilesMakeNoStudent() throws IOException {
        assertThat(rows(zip("Solution.java", SOLUTION, "Solution.class", "", "out/Solution.class", "")))
                .containsExactly("class: Solution.java");
        assertThat(rows(zip("ann/src/A.java", SOLUTION, "ann/lab_3_2024_report.pdf", "", "bo/B.java", SOLUTION)))
                .containsExactly("ann: A.java", "bo: B.java");
    }

    @Test
    void aFileThatOnlyCallsASolutionIsNoHelper() throws IOException {
        String caller = "class Bo { Solution s; Grid g; }";
        assertThat(rows(zip(
                        "Bo.java",
                        caller,
                        "Grid.java",
                        "class Grid {}",
                        "Point.java",
                        "class Point {}",
                        "ann.java",
                        NEEDS_POINT)))
                .containsExactly("Bo: Bo.java", "Grid: Grid.java", "ann: ann.java");
        assertThat(rows(zip("Bo.java", caller, "Grid.java", "class Grid {}", "Solution.java", SOLUTION)))
                .containsExactly("class: Solution.java");
    }

    @Test
    void aSourceFolderIsAProjectUnlessStudentsAreBesideIt() throws IOException {
        assertThat(rows(zip("pom.xml", "", "src/A.java", SOLUTION, "old/B.java", SOLUTION)))
                .containsExactly("class: B.java", "class: A.java");
        assertThat(rows(zip("pom.xml", "", "src/A.java", SOLUTION, "ann/B.java", SOLUTION, "bo/C.java", SOLUTION)))
                .containsExactly("ann: B.java", "bo: C.java", "src: A.java");
    }

    @Test
    void aZipOfASectionIsAGroupAsItsFolderIs() throws IOException {
        assertThat(rows(zip(
                        "mon.zip", zip("mon/ann/A.java", SOLUTION, "mon/bo/B.java", SOLUTION),
                        "tue.zip", zip("Cy_7_assignsubmission_file/C.java", SOLUTION),
                        "di.zip",
                                zip(
                                        "edu/x/D.java",
                                        "package edu.x; " + SOLUTION,
                                        "edu/y/E.java",
                                        "package edu.y; " + SOLUTION),
                        "ed/lab_3_2024_F.java", SOLUTION)))
                .containsExactly(
                        "di: D.java",
                        "di: E.java",
                        "ed: lab_3_2024_F.java",
                        "mon/ann: A.java",
                        "mon/bo: B.java",
                        "Cy: C.java");
    }
}

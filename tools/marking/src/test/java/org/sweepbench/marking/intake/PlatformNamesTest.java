package org.sweepbench.marking.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepbench.marking.intake.Downloads.NEEDS_POINT;
import static org.sweepbench.marking.intake.Downloads.SOLUTION;
import static org.sweepbench.marking.intake.Downloads.rows;
import static org.sweepbench.marking.intake.Downloads.submissions;
import static org.sweepbench.marking.intake.Downloads.zip;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whose work an entry is, from the name that a course platform gave it. */
class PlatformNamesTest {
    @Test
    void moodlesFoldersAndItsFlatNames() throws IOException {
        assertThat(rows(zip(
                        "Zoë Lee_17_assignsubmission_file/Solution.java", SOLUTION,
                        "Zoë Lee_17_assignsubmission_onlinetext/onlinetext.html", "see the file",
                        "Bo_18_assignsubmission_file/work.zip",
                                zip("work/Mine.java", SOLUTION, "__MACOSX/work/._Mine.java", "\0"),
                        "Bo_19_assignsubmission_file_essay.pdf", "%PDF",
                        "__MACOSX/._x", "\0")))
                .containsExactly(
                        "Bo (18): Mine.java",
                        "Bo (19): has no Java file in it, but only Bo_19_assignsubmission_file_essay.pdf; hand in .java files, or a .zip of them",
                        "Zoë Lee: Solution.java");
    }

    @Test
    void canvasesNamesKeepEachStudentsHelpersApart() throws IOException {
        byte[] zip = zip(
                "leeann_17_9001_Solution-1.java",
                NEEDS_POINT,
                "leeann_17_9002_Point.java",
                "class Point { void clickZero(int[][] f, boolean[][] seen) {} }",
                "wubo_LATE_18_9003_Solution.java",
                NEEDS_POINT,
                "LATE_anon_a1B2c_9004_all.zip",
                zip("Solution.java", SOLUTION),
                "xicy_19_link.html",
                "<a>");
        assertThat(rows(zip))
                .extracting(row -> row.substring(0, row.indexOf(':')))
                .containsExactly("anon", "leeann", "wubo", "xicy");
        assertThat(submissions(zip).subList(1, 3))
                .extracting(Downloads::findsPoint)
                .containsExactly(true, false);
    }

    @Test
    void aCanvasNameMayStartWithADigit() throws IOException {
        assertThat(rows(zip(
                        "20261234_17_9001_Solution.java",
                        NEEDS_POINT,
                        "20261234_17_9002_Point.java",
                        "class Point {}",
                        "3wubo_18_9003_Solution.java",
                        SOLUTION)))
                .containsExactly("20261234: 20261234_17_9001_Solution.java", "3wubo: 3wubo_18_9003_Solution.java");
    }

    @Test
    void blackboardsNamesGiveTheUserAndKeepAttemptsApart() throws IOException {
        List<Submission> found = submissions(zip(
                "Lab_3_a_roe_attempt_2026-10-01-10-00-00.txt",
                "Name: Ann Roe",
                "Lab_3_a_roe_attempt_2026-10-01-10-00-00_Point.java",
                "class Point {}",
                "Lab_3_a_roe_attempt_2026-10-01-10-00-00_Solution.java",
                NEEDS_POINT,
                "Lab_3_b_roe_attempt_2026-10-01-10-00-00_Solution.java",
                NEEDS_POINT,
                "Lab_3_cy_attempt_2026-10-01-09-00-00_work.zip",
                zip("Solution.java", SOLUTION),
                "Lab_3_cy_attempt_2026-10-02-09-00-00.txt",
                "Name: Cy"));
        assertThat(found)
                .extracting(submission -> submission.owner().name())
                .containsExactly("a_roe", "b_roe", "cy (2026-10-01-09-00-00)", "cy (2026-10-02-09-00-00)");
        assertThat(found.subList(0, 2)).extracting(Downloads::findsPoint).containsExactly(true, false);
    }

    @Test
    void aTimeInTheNameOfACanvasFileDoesNotMakeItBlackboards() throws IOException {
        assertThat(submissions(zip(
                        "kimbo_19_9004_backup_2026-10-01-10-00-00.java",
                        SOLUTION,
                        "lee_20_9005_Solution.java",
                        SOLUTION)))
                .extracting(submission -> submission.owner().name())
                .containsExactly("kimbo", "lee");
    }

    @Test
    void gitHubClassroomsRepositories() throws IOException {
        assertThat(rows(zip(
                        "mines-submissions/mines-ann/src/main/java/Solution.java",
                        SOLUTION,
                        "mines-submissions/mines-ann/src/test/java/SolutionTest.java",
                        "class SolutionTest { Solution s; }",
                        "mines-submissions/mines-ann/.git/Old.java",
                        SOLUTION,
                        "mines-submissions/mines-bo/README.md",
                        "to do")))
                .satisfiesExactly(
                        ann -> assertThat(ann).isEqualTo("ann: Solution.java"),
                        bo -> assertThat(bo).startsWith("bo: has no Java file"));
    }

    @Test
    void aHiddenNameLosesNobody() throws IOException {
        assertThat(rows(zip(
                        ". Lee_1_assignsubmission_file/A.java",
                        SOLUTION,
                        "Bo_2_assignsubmission_file/.DS_Store",
                        "",
                        "._Cy_3_assignsubmission_file",
                        "")))
                .containsExactly(". Lee: A.java", "Bo: has no Java file in it");
    }

    @Test
    void anAnonymousNameHasNoId() throws IOException {
        assertThat(submissions(zip("anon_12345_9001_A.java", SOLUTION, "anon_a1B2c_9002_A.java", SOLUTION)))
                .extracting(Submission::owner)
                .containsExactly(new Owner("anon (12345)", ""), new Owner("anon (a1B2c)", ""));
    }
}

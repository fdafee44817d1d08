package org.sweepbench.marking.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.solutions.source.EntryNames;

/** Who handed in what. A row here is a student, and then the name of their solution's file or the refusal. */
class IntakeTest {
    private static final String SOLUTION =
            "class Solution { int[][] click(int[][] f, int a, int b, int r, int c) { return f; } }";
    private static final String NEEDS_POINT = SOLUTION.replace("return", "Point p; return");

    @TempDir
    Path folder;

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
                .extracting(IntakeTest::findsPoint)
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
        assertThat(found.subList(0, 2)).extracting(IntakeTest::findsPoint).containsExactly(true, false);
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

    /** A file system may refuse these characters, so the names must not be handled as its paths. */
    @Test
    void anEntryMayHaveAnyCharacterInItsName() throws IOException {
        assertThat(rows(zip(
                        "ann/v1.0: final/Mine.java",
                        SOLUTION,
                        "ann/notes.txt:Zone.Identifier",
                        "",
                        "bo/My\0.java",
                        SOLUTION)))
                .containsExactly("ann: Mine.java", "bo: My\0.java");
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
    void aBadArchiveInASectionLeavesTheRestOfIt() throws IOException {
        assertThat(rows(zip(
                        "mon/ann/A.java",
                        SOLUTION,
                        "mon/bo/B.java",
                        SOLUTION,
                        "mon/cy.zip",
                        "cut short",
                        "tue/C.java",
                        SOLUTION)))
                .containsExactly(
                        "mon/ann: A.java", "mon/bo: B.java", "mon/cy: cy.zip: is not a whole zip", "tue: C.java");
    }

    @Test
    void aBadArchiveIsRefusedForItsStudentAlone() throws IOException {
        assertThat(rows(zip(
                        "ann.zip", zip("../Solution.java", SOLUTION),
                        "bo.zip", zip("1.zip", zip("2.zip", zip("3.zip", zip("Solution.java", SOLUTION)))),
                        "cy.zip", zip("zeros", new byte[100_000_001]),
                        "di.zip", "not a zip",
                        "ed/../fay/Solution.java", SOLUTION,
                        "fay.zip", zip("inner\\Solution.java", SOLUTION))))
                .containsExactly(
                        "ann: has a path that leaves its folder: ../Solution.java",
                        "bo: has zips within zips, past the limit of 3 deep",
                        "cy: unpacks to more than the limit of 100,000,000 bytes",
                        "di: di.zip: is not a whole zip",
                        "ed: has a path that leaves its folder: ed/../fay/Solution.java",
                        "fay: Solution.java");
    }

    @Test
    void namesThatAreNotMarkedAsUtf8AreReadAsTheFormatSays() throws IOException {
        assertThat(rows(zipWithNamesIn(Charset.forName("IBM437"), "Peña/A.java", SOLUTION, "Peça/B.java", SOLUTION)))
                .containsExactly("Peça: B.java", "Peña: A.java");
    }

    @Test
    void unmarkedUtf8AsMacOsWritesItKeepsItsNames() throws IOException {
        UnaryOperator<String> byteByByte = name -> new String(name.getBytes(UTF_8), ISO_8859_1);
        assertThat(rows(zipWithNamesIn(
                        ISO_8859_1, byteByByte.apply("Zoë/A.java"), SOLUTION, byteByByte.apply("李明/B.java"), SOLUTION)))
                .containsExactly("Zoë: A.java", "李明: B.java");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems allow only Unicode in a name")
    void foldersWhoseNamesAreNotTextStayApart() throws IOException {
        for (String name : List.of("Pe%A4a", "Pe%87a")) {
            Path own = Files.createDirectory(Path.of(URI.create(folder.toUri() + name)));
            Files.writeString(own.resolve("A.java"), SOLUTION);
        }
        assertThat(Intake.of(List.of(folder), null, null, note -> {}))
                .extracting(found -> found.owner().name())
                .containsExactlyInAnyOrder("Pe%A4a", "Pe%87a");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link takes a privilege")
    void aLinkThatLeadsBackOrNowhereCostsNoOtherRow() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("ann")).resolve("A.java"), SOLUTION);
        Files.createSymbolicLink(folder.resolve("ann/up"), folder);
        Files.createSymbolicLink(folder.resolve("bo.java"), folder.resolve("gone"));
        assertThat(Intake.of(List.of(folder), null, null, note -> {}))
                .extracting(found -> found.owner().name() + " " + (found instanceof Submission.Code))
                .containsExactly("ann true", "bo false");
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

    private static boolean findsPoint(Submission submission) {
        Submission.Code code = (Submission.Code) submission;
        return code.helpers().declaring("Point", code.version().source()).isPresent();
    }

    private List<String> rows(byte[] zip) throws IOException {
        return submissions(zip).stream()
                .map(found -> found.owner().name() + ": "
                        + (found instanceof Submission.Refused refused
                                ? refused.cause()
                                : EntryNames.nameOf(found.path())))
                .toList();
    }

    private List<Submission> submissions(byte[] zip) throws IOException {
        return Intake.of(List.of(Files.write(folder.resolve("class.zip"), zip)), null, null, note -> {});
    }

    static byte[] zip(Object... namesAndContents) throws IOException {
        return zipWithNamesIn(UTF_8, namesAndContents);
    }

    /** Only UTF-8 is marked as such. */
    static byte[] zipWithNamesIn(Charset charset, Object... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, charset)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) namesAndContents[i]));
                zip.write(
                        namesAndContents[i + 1] instanceof String text
                                ? text.getBytes(UTF_8)
                                : (byte[]) namesAndContents[i + 1]);
            }
        }
        return bytes.toByteArray();
    }
}

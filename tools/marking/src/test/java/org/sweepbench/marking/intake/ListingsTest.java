package org.sweepbench.marking.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepbench.marking.intake.Downloads.SOLUTION;
import static org.sweepbench.marking.intake.Downloads.rows;
import static org.sweepbench.marking.intake.Downloads.zip;
import static org.sweepbench.marking.intake.Downloads.zipWithNamesIn;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** An odd name, a link or a bad archive costs no other student their row. */
class ListingsTest {
    @TempDir
    Path folder;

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
}

package org.sweepbench.marking.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.solutions.source.EntryNames;

/** Makes a class's download, and takes it in. */
final class Downloads {
    static final String SOLUTION =
            "class Solution { int[][] click(int[][] f, int a, int b, int r, int c) { return f; } }";
    static final String NEEDS_POINT = SOLUTION.replace("return", "Point p; return");

    private Downloads() {}

    static boolean findsPoint(Submission submission) {
        Submission.Code code = (Submission.Code) submission;
        return code.helpers().declaring("Point", code.version().source()).isPresent();
    }

    /** A row is a student, and then the name of their solution's file or the refusal. */
    static List<String> rows(byte[] zip) throws IOException {
        return submissions(zip).stream()
                .map(found -> found.owner().name() + ": "
                        + (found instanceof Submission.Refused refused
                                ? refused.cause()
                                : EntryNames.nameOf(found.path())))
                .toList();
    }

    static List<Submission> submissions(byte[] zip) throws IOException {
        return submissions(zip, note -> {});
    }

    static List<Submission> submissions(byte[] zip, Consumer<String> notes) throws IOException {
        try (TempFolder folder = new TempFolder()) {
            return Intake.of(List.of(Files.write(folder.path().resolve("class.zip"), zip)), null, null, notes);
        }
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

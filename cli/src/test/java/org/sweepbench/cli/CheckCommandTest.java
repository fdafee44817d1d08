package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.platform.files.OutputFiles;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void filesAreTakenAsLearnersWriteThemAndOneBadFileStopsNothing() throws IOException {
        write("a/hand in (2).java", """
                \ufeffpackage edu.cs1; // 扫雷
                public class Game {
                    private class Inner {
                        int[][] click2(int[][] f, int rows, int cols, int r, int c) { throw new Error(); }
                        private int[][] click(int[][] f, int rows, int cols, int r, int c) {
                            System.out.println("hi"); System.err.printf("%d", r);
                            return Copies.of(f);
                        }
                    }
                    public static void main(String[] args) { System.exit(3); }
                }""");
        write("a/Tools.java", "package edu.cs1; class Copies { static int[][] of(int[][] f) { return f.clone(); } }");
        write("b/=cmd.java", "class Solution { int[][] click(int[][] f, int a, int b, int c, int d) {\n return f } }");
        write("c/Solution.java", "class Solution { int[][] clik(int[][] f) { return f; } }");
        write(
                "d/Solution.java",
                "import javafx.util.Pair;\nchar[][] updateBoard(char[][] b, int[] c) { Pair<Map<?, ?>, ?> unused; return b; }");

        Ran ran = Ran.briefCheck(folder, "--csv", "--jobs", 2);

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("helper", "Tools.java");
        List<String> rows = ran.out().lines().toList();
        assertThat(rows)
                .hasSize(5)
                .first()
                .isEqualTo("file,verdict,warnings,fault,field,click,message,student,stages,score,student_id");
        assertThat(rows.get(1)).contains("hand in (2).java,fail", "[[0]]");
        assertThat(rows.get(2)).contains(",error,", "line 2: does not compile: ';' expected");
        assertThat(rows.get(3)).contains(",error,", "has no method");
        assertThat(rows.get(4)).contains(",fail,", "E");
        assertThat(Ran.briefCheck(folder.resolve("a/hand in (2).java"), "--method", "click2")
                        .out())
                .contains("threw Error", "new Game().new Inner().click2(");
        Ran.briefCheck(folder.resolve("c/Solution.java")).assertRefused("Solution.java: has no method");
    }

    @Test
    void eachVersionInAFileGetsAVerdict() {
        String version = "class %s { int[][] click(int[][] f, int r, int c) { %s } }\n";
        Path file =
                write("Tries.java", version.formatted("A", "return f;") + version.formatted("A", "throw new Error();"));
        Path other = write("Others.java", version.formatted("B", "return f;") + version.formatted("C", "return null;"));
        assertThat(Ran.briefCheck(file, other, "--json").jsonLines())
                .extracting(verdict -> verdict.get("file").asText() + " "
                        + verdict.get("fault").asText())
                .containsExactly(
                        file + ":1 difference",
                        file + ":2 throws",
                        other + ":B.click difference",
                        other + ":C.click difference");
    }

    @Test
    void whatCannotBeSetUpIsAnErrorAndNotAFailure() {
        Ran.briefCheck(write(
                        "Solution.java",
                        "class Solution { Solution() { throw new Error(); } void click(int[][] f, int r, int c) {} }"))
                .assertRefused("cannot be called", "at Solution.java:1");
    }

    @Test
    void marksAreWrittenForGradescopeAndAsJunitXmlWithTextKeptAsText() throws Exception {
        // In a zip, since no folder may have this name on Windows.
        Path download = folder.resolve("class.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(download))) {
            zip.putNextEntry(new ZipEntry("=<b>&/Solution.java"));
            zip.write("class Solution { void click(int[][] f, int r, int c) { throw new Error(\"]]><i>\\uffff\"); } }"
                    .getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("bo/notes.txt"));
            zip.write("sorry".getBytes(UTF_8));
        }
        Path xml = folder.resolve("junit.xml");
        Path json = folder.resolve("results.json");
        Ran.briefCheck(download, "--gradescope", json).assertRefused("--student");

        assertThat(Ran.briefCheck(download, "--csv", "--junit-xml", xml).out()).contains(",'=<b>&,");
        NodeList suites = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getElementsByTagName("testsuite");
        Element first = (Element) suites.item(0);
        assertThat(Stream.of("package", "tests", "failures", "errors", "skipped")
                        .map(first::getAttribute))
                .containsExactly("=<b>&", "5", "1", "0", "3");
        assertThat(first.getTextContent()).contains("]]><i>");
        assertThat(((Element) suites.item(1)).getAttribute("errors")).isEqualTo("1");

        Ran.briefCheck(download, "--student", "ann", "--gradescope", json);
        JsonNode results = Ran.parse(Files.readString(json));
        assertThat(results.get("score").asInt()).isEqualTo(20);
        assertThat(results.get("output_format").asText()).isEqualTo("text");
        assertThat(results.get("tests").findValuesAsText("score")).containsExactly("20", "0", "0", "0", "0");
    }

    @Test
    void everyOutputSaysThatCodeWhichRanOutOfHeapIsUnfinished() throws Exception {
        Path file = write(
                "Ann Lee_17_assignsubmission_file/Solution.java",
                rightUpTo("f.length * f[0].length < 10_000", "long[] all = new long[1 << 30];"));
        Path xml = folder.resolve("junit.xml");
        Path json = folder.resolve("results.json");

        Ran ran = Ran.briefCheck(file.getParent(), "--strict", "--json", "--junit-xml", xml, "--gradescope", json);

        assertThat(ran.status()).isEqualTo(4);
        assertThat(ran.out())
                .contains("\"verdict\":\"unfinished\"", "\"score\":0.6")
                .endsWith("\"student_id\":\"17\"}\n");
        assertThat(xml).content().contains("failures=\"2\"", "type=\"unfinished\"");
        assertThat(json).content().contains("Solution.java: unfinished.", "\"score\" : 60");
    }

    @Test
    void undecidedIsTheStatusOnlyIfNoRowCallsForAnother() {
        assertThat(Stream.of(CheckVerdict.Kind.values()).sorted().map(kind -> kind.status))
                .containsExactly(0, 4, 1, 2, 3);
    }

    @Test
    void anOverflowPassesInEveryOutputUnlessTheCheckIsStrict() {
        Path file = write("Solution.java", rightUpTo("f.length != 100 || r + c > 0", "click(f, r, c);"));
        Path xml = folder.resolve("junit.xml");

        Ran lenient = Ran.briefCheck(file, "--junit-xml", xml);
        assertThat(lenient.status()).isZero();
        assertThat(lenient.out()).startsWith("PASS").contains("scales: unfinished");
        assertThat(xml).content().contains("failures=\"0\"", "errors=\"0\"", "skipped=\"1\"", "overflows the stack");

        Ran strict = Ran.briefCheck(file, "--strict");
        assertThat(strict.status()).isEqualTo(1);
        assertThat(strict.out()).contains("StackOverflowError at Solution.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--jobs=0", "--classpath=absent.jar"})
    void aCheckThatFailsLeavesNoEarlierMarks(String mistake) {
        Path json = write("results.json", "{\"score\": 100}");
        Path xml = write("junit.xml", "<testsuites/>");
        Ran.briefCheck("../examples/Bfs.java", mistake, "--gradescope", json, "--junit-xml", xml)
                .assertRefused(mistake.substring(0, 6));
        assertThat(folder).isEmptyDirectory();
    }

    /** The first row also shows that a flag in the environment, which clashes with the worker's own, does not reach it. */
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process cannot be sent a signal that it may handle")
    void anInterruptedCheckSaysSoGivesNoFalseRowAndCleansUp() throws Exception {
        Path temp = Files.createDirectory(folder.resolve("temp"));
        Path wrong = write("ann.java", "class Solution { void click(int[][] f, int r, int c) { System.getenv(); } }");
        Path slow = write(
                "bo.java",
                "class Solution { void click(int[][] f, int r, int c) throws Exception { Thread.sleep(99_000); } }");
        ProcessBuilder command = Ran.process(List.of("-Djava.io.tmpdir=" + temp), "check", wrong, slow, "--jobs", 1);
        command.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
        Process process = command.start();
        int firstLetter = process.getInputStream().read();
        process.toHandle().destroy();

        Ran ran = Ran.finish(process);
        assertThat((char) firstLetter + ran.out()).startsWith("fail").hasLineCount(1);
        assertThat(ran.err()).contains("interrupted after 1 solution").doesNotContain("Exception");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aMissingTemporaryFolderIsNamedWithTheRemedy() throws Exception {
        Path absent = folder.resolve("absent");
        Ran ran = Ran.finish(Ran.process(List.of("-Djava.io.tmpdir=" + absent), "check", "../examples/Bfs.java")
                .start());
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.err())
                .contains(absent + " cannot be written", "-Djava.io.tmpdir=")
                .doesNotContain("Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check FILE", "compare --with FILE --out OUT", "duel FILE adaptive"})
    void aSolutionIsConfinedUnlessItIsTrusted(String command) {
        Path mark = folder.resolve("touched");
        Path file = write(
                "Solution.java",
                "class Solution { int[][] click(int[][] f, int r, int c) throws Exception { new java.io.File(\"%s\").createNewFile(); return null; } }"
                        .formatted(mark.toString().replace('\\', '/')));
        List<Object> words = Stream.of(command.split(" ", -1))
                .<Object>map(word -> word.equals("FILE") ? file : word.equals("OUT") ? folder.resolve("run") : word)
                .toList();
        Ran ran = Ran.run(words.toArray());
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("File.createNewFile at Solution.java:1, which is forbidden", "--trust");
        assertThat(mark).doesNotExist();
        Ran.run(Stream.concat(words.stream(), Stream.of("--trust")).toArray());
        assertThat(mark).exists();
    }

    @Test
    void aJavaWithoutACompilerSaysSo() throws Exception {
        Ran.finish(Ran.process(List.of("--limit-modules", "java.se"), "check", "../examples/Bfs.java")
                        .start())
                .assertRefused("no compiler");
    }

    /** A right solution, which first does something else on a board where the condition does not hold. */
    private static String rightUpTo(String condition, String otherwise) {
        return """
                class Solution {
                    static void click(int[][] f, int r, int c) { if (!(%s)) { %s } go(f, r, c); }
                    static void go(int[][] f, int r, int c) {
                        if (r < 0 || c < 0 || r >= f.length || c >= f[0].length || f[r][c] != 0) return;
                        f[r][c] = -2;
                        for (int k = 0; k < 9; k++) go(f, r + k / 3 - 1, c + k %% 3 - 1);
                    }
                }""".formatted(condition, otherwise);
    }

    private Path write(String name, String source) {
        OutputFiles.write(folder.resolve(name), source);
        return folder.resolve(name);
    }
}

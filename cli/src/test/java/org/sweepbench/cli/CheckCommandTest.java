package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.Arguments;
import org.sweepbench.boards.files.OutputFiles;

class CheckCommandTest {
    private static final Path EXAMPLES = Path.of("../examples");

    /** A right solution, written unlike any example. Each wrong one below changes one part of it. */
    private static final String RIGHT = """
            public class Solution {
                public int[][] click(int[][] f, int rows, int cols, int r0, int c0) {
                    if (f[r0][c0] != 0) return f;
                    java.util.Stack<Integer> todo = new java.util.Stack<>();
                    todo.push(r0); todo.push(c0);
                    while (!todo.empty()) {
                        int c = todo.pop(), r = todo.pop();
                        if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
                        if (f[r][c] != 0) continue;
                        f[r][c] = -2;
                        for (int a = -1; a < 2; a++) for (int b = -1; b < 2; b++) { todo.push(r + a); todo.push(c + b); }
                    }
                    return f;
                }
            }
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(
                        "unconnected-zeros",
                        "not connected",
                        "if (f[r][c] != 0) continue;\n            f[r][c] = -2;",
                        "if (f[r][c] == -1 || f[r][c] == -2 || !seen.add(r * 99 + c)) continue; if (f[r][c] == 0) f[r][c] = -2;"),
                arguments("misses-diagonals", "diagonals", "{ todo.push(r + a)", "if (a * b == 0) { todo.push(r + a)"),
                arguments(
                        "missing-direction",
                        "never spreads down-left.",
                        "{ todo.push(r + a)",
                        "if (a != 1 || b != -1) { todo.push(r + a)"),
                arguments("first-ring-only", "first ring", "for (int a", "if (r == r0 && c == c0) for (int a"),
                arguments(
                        "rows-and-columns-swapped",
                        "square boards",
                        "r >= rows || c >= cols",
                        "r >= cols || c >= rows"),
                arguments("rows-and-columns-swapped", "column first", "int r0, int c0", "int c0, int r0"),
                arguments("wraps-at-edge", "wraps", "if (r < 0 ||", "c = (c + cols) % cols; if (r < 0 ||"),
                arguments(
                        "opens-from-number-or-mine",
                        "from a number",
                        "if (f[r0][c0] != 0) return f;",
                        "if (f[r0][c0] > 0) f[r0][c0] = 0;"),
                arguments(
                        "overwrites-numbers",
                        "overwrites",
                        "if (f[r][c] != 0) continue;",
                        "if (f[r][c] != 0) { if (f[r][c] > 0) f[r][c] = -2; continue; }"),
                arguments(
                        "state-kept",
                        "keeps state",
                        "if (f[r][c] != 0) continue;",
                        "if (f[r][c] != 0 || !kept.add(r * 99 + c)) continue;"),
                arguments(
                        "throws", "ArrayIndexOutOfBoundsException at Solution.java:9", "r < 0 || c < 0 ||", "r < 0 ||"),
                arguments("never-ends", "never ends", "return f;\n    }", "while (rows * cols == 2) {} return f; }"),
                arguments(
                        "never-ends",
                        "StackOverflowError",
                        "if (f[r0][c0] != 0) return f;",
                        "if (f[r0][c0] != 0) return click(f, rows, cols, r0, c0);"),
                arguments("explosive", "explosive", RIGHT, """
                        import java.util.*;
                        class Solution {
                            static int[][] click(int[][] f, int rows, int cols, int r0, int c0) {
                                List<List<Integer>> wave = f[r0][c0] == 0 ? List.of(List.of(r0, c0)) : List.of();
                                while (!wave.isEmpty()) {
                                    wave.forEach(p -> f[p.get(0)][p.get(1)] = -2);
                                    List<List<Integer>> next = new LinkedList<>();
                                    for (var p : wave) for (int r = p.get(0) - 1; r <= p.get(0) + 1; r++) for (int c = p.get(1) - 1; c <= p.get(1) + 1; c++)
                                        if (r >= 0 && c >= 0 && r < rows && c < cols && f[r][c] == 0) next.add(List.of(r, c));
                                    wave = next;
                                }
                                return f;
                            }
                        }"""),
                arguments("exits", "status 7", "return f;\n    }", "System.exit(7); return f; }"),
                arguments("difference", "differs", "r < 0 ||", "r < (rows > 2 ? 1 : 0) ||"));
    }

    @Test
    void eachFaultIsNamedFromItsBehaviour() throws IOException {
        List<Object[]> faults = faults().map(Arguments::get).toList();
        for (int i = 0; i < faults.size(); i++) {
            String source = RIGHT.replace((String) faults.get(i)[2], (String) faults.get(i)[3])
                    .replace(
                            "public class Solution {",
                            "public class Solution { static java.util.Set<Integer> kept = new java.util.HashSet<>();")
                    .replace("todo.push(r0);", "var seen = new java.util.HashSet<Integer>(); todo.push(r0);");
            write("student%02d/Solution.java".formatted(i), source);
        }
        Ran ran = Ran.run("check", folder, "--json");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.jsonLines().stream().map(verdict -> verdict.get("fault").asText()))
                .containsExactlyElementsOf(
                        faults.stream().map(fault -> (String) fault[0]).toList());
        for (int i = 0; i < faults.size(); i++) {
            assertThat(ran.jsonLines().get(i).get("message").asText()).contains((String) faults.get(i)[1]);
        }
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    void theExamplesGetTheVerdictsThatTheyDescribe() {
        Ran ran = Ran.run("check", EXAMPLES, "--json");
        assertThat(ran.jsonLines().stream()
                        .map(verdict -> Path.of(verdict.get("file").asText()).getFileName() + " "
                                + verdict.get("fault").asText()))
                .containsExactly(
                        "Bfs.java null",
                        "EveryZero.java unconnected-zeros",
                        "FourNeighbours.java misses-diagonals",
                        "LeetCode529.java null",
                        "MarksTooLate.java explosive",
                        "Recursive.java null");
        assertThat(ran.jsonLines().get(1).get("field")).hasToString("[[0,1,-1,1,0]]");
        assertThat(ran.jsonLines().get(5).get("warnings").toString())
                .containsPattern("overflows the stack on a \\d+x\\d+ board");
    }

    @Test
    void aFailureIsDrawnAndComesWithATestAsTheReadmeShows() throws IOException {
        Ran ran = Ran.run("check", EXAMPLES.resolve("EveryZero.java"));
        assertThat(ran.out()).contains("[-2]", "assertArrayEquals(expected, EveryZero.click(board, 1, 5, 0, 0));");
        assertThat(Files.readString(Path.of("../README.md")))
                .contains(ran.out()
                        .substring(ran.out().indexOf("It reveals"), ran.out().indexOf("A JUnit"))
                        .strip());
    }

    @Test
    void strictMakesAnOverflowAFailureWhateverFlagsTheEnvironmentHas() throws Exception {
        ProcessBuilder command = Ran.process(
                List.of("-XX:TieredStopAtLevel=1"), "check", EXAMPLES.resolve("Recursive.java"), "--strict");
        command.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
        Ran ran = Ran.finish(command.start());
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("StackOverflowError at Recursive.java");
    }

    @Test
    void aLargeFailureShrinksToTheSmallestBoard() throws IOException {
        Ran ran = Ran.run(
                "check", write("Solution.java", RIGHT.replace("c >= cols", "c >= Math.min(cols, 33)")), "--json");
        assertThat(ran.jsonLines().get(0).get("field")).hasToString("[[" + "0,".repeat(33) + "0]]");
    }

    @Test
    void aQuadraticSolutionPassesWithAWarning() throws IOException {
        String source = RIGHT.replace(
                "f[r][c] = -2;",
                "f[r][c] = -2; if (rows > 49) for (int[] row : f) for (int cell : row) if (cell == 99) return null;");
        JsonNode verdict = Ran.run("check", write("Solution.java", source), "--json")
                .jsonLines()
                .get(0);
        assertThat(verdict.get("verdict").asText()).isEqualTo("pass");
        assertThat(verdict.get("warnings").toString()).containsPattern("still running|quadratic");
    }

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

        Ran ran = Ran.run("check", folder, "--csv", "--jobs", 2);

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("helper", "Tools.java");
        List<String> rows = ran.out().lines().toList();
        assertThat(rows).hasSize(5).first().isEqualTo("file,verdict,warnings,fault,field,click,message");
        assertThat(rows.get(1)).contains("hand in (2).java,fail", "[[0]]");
        assertThat(rows.get(2)).contains(",error,", "line 2: does not compile: ';' expected");
        assertThat(rows.get(3)).contains(",error,", "has no method");
        assertThat(rows.get(4)).contains(",fail,", "E");
        assertThat(Ran.run("check", folder.resolve("a/hand in (2).java"), "--method", "click2")
                        .out())
                .contains("threw Error", "new Game().new Inner().click2(");
        Ran.run("check", folder.resolve("c/Solution.java")).assertRefused("Solution.java: has no method");
    }

    @Test
    void aJavaWithoutACompilerSaysSo() throws Exception {
        Ran.finish(Ran.process(List.of("--limit-modules", "java.se"), "check", EXAMPLES.resolve("Bfs.java"))
                        .start())
                .assertRefused("no compiler");
    }

    private Path write(String name, String source) {
        OutputFiles.write(folder.resolve(name), source);
        return folder.resolve(name);
    }
}

package org.sweepbench.solutions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.source.LoneFile;
import org.sweepbench.solutions.source.Version;

/** Code as people save it is compiled and called. Each solution here writes 7 into the clicked cell. */
class SavedCodeTest {
    private static final String CLICK =
            "int[][] click(int[][] f, int rows, int cols, int r, int c) { f[r][c] = 7; return f; }";

    @TempDir
    Path folder;

    static Stream<Arguments> callable() {
        return Stream.of(
                arguments("a bare method", "import java.util.*;\n" + CLICK),
                arguments(
                        "a bare method after a class",
                        "class Seven { int value = 7; }\n" + CLICK.replace("= 7", "= new Seven().value")),
                arguments(
                        "a static one before a class",
                        "public static " + CLICK.replace("= 7", "= new Seven().value")
                                + "\nclass Seven { int value = 7; }"),
                arguments(
                        "a late import",
                        "class A {}\nimport java.time.Duration;\nclass S { Duration d; " + CLICK + " }"),
                arguments("no sizes", "class S { static void click(int[][] f, int r, int c) { f[r][c] = 7; } }"),
                arguments("a helper with no sizes", "class S { void click(int[][] f, int r, int c) {} " + CLICK + " }"),
                arguments(
                        "a helper with sizes",
                        "class S { int[][] click(int[][] f, int r, int c) { return flood(f, r, c, 1, 2); } int[][] flood(int[][] f, int r, int c, int h, int w) { f[r][c] = 7; return f; } }"),
                arguments(
                        "a helper that is named click",
                        "class S { int[][] solve(int[][] f, int h, int w, int r, int c) { click(f, c, r); return f; } void click(int[][] f, int c, int r) { f[r][c] = 7; } }"),
                arguments(
                        "a test of the same name",
                        "import absent.*; class S { " + CLICK + " @Test void click() { Assert.fail(); } }"),
                arguments("spaces from a web page", "class S {\n\u200b\n\u00a0" + CLICK + " }"),
                arguments("inherited", "abstract class Base { " + CLICK + " } class Mine extends Base {}"),
                arguments(
                        "overridden",
                        "class Base { " + CLICK.replace("7", "1") + " } class Solution extends Base { " + CLICK + " }"),
                arguments("a default", "interface Fill { default " + CLICK + " } class Mine implements Fill {}"),
                arguments("a default alone", "interface Fill { default " + CLICK + " }"),
                arguments("on an enum", "enum Fill { ONLY; " + CLICK + " }"),
                arguments(
                        "on an enum's constant",
                        "enum Fill { ONLY { " + CLICK
                                + " }; abstract int[][] click(int[][] f, int a, int b, int c, int d); }"),
                arguments("tests", """
                        import static org.testng.Assert.*;
                        import org.testng.annotations.Test;
                        import absent.Pair;
                        import javafx.scene.Node;
                        class S { @absent.Pure %s
                            @Test void one() { two(); }
                            void two() { assertEquals(1, 1); }
                            public static void main(String[] args) { Printer.print(new S()); }
                        }
                        class STest extends absent.Suite { @Test void three() {} }""".formatted(CLICK)),
                arguments(
                        "JUnit 3",
                        "import old.TestCase; class S extends TestCase { " + CLICK
                                + " void testIt() { assertTrue(true); } }"),
                arguments(
                        "words in comments and strings",
                        "// class Old {\nclass S { String s = \"class S { package x;\"; " + CLICK + " }"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("callable")
    void itIsCalled(String how, String source) throws Exception {
        assertWritesSeven(write("File.java", source));
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                arguments("class S { S(int n) {} " + CLICK + " }", "every constructor of S takes arguments"),
                arguments("abstract class S { " + CLICK + " }", "S is abstract"),
                arguments("class S { Object o = new Object() { " + CLICK + " }; }", "anonymous"),
                arguments("class S { int click(long[][] f, int r) { return 0; } }", "it has int click(long[][], int)"),
                arguments(
                        "class S { int[][] copy(int[][] f, int rows, int cols) { return f; } }",
                        "has no method int[][] click("),
                arguments(
                        "import absent.Seven;\nclass S { " + CLICK.replace("= 7", "= Seven.VALUE") + " }",
                        "line 1: does not compile: package absent"),
                arguments(
                        "class S { " + CLICK.replace("= 7", "= seven()") + "\nint seven() { return missing; } }",
                        "line 2: does not compile"),
                arguments(
                        "class S { " + CLICK + "\npublic int hashCode() { return missing; } }",
                        "line 2: does not compile"),
                arguments("\n\n" + CLICK.replace("7;", "7"), "line 3: does not compile: ';' expected"),
                arguments("class S { " + CLICK + "\n", "reached end of file"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refused")
    void whatCannotBeCalledIsRefusedWithItsCause(String source, String cause) {
        assertThatThrownBy(() -> compiler().compile(write("File.java", source)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            21 | Object o = f; switch (o) { case String s -> {} default -> {} }
            21 | record P(int x) {} Object o = f; if (o instanceof P(int x)) {}
            21 | Object o = f; switch (o) { case String s when s.isEmpty() -> {} default -> {} }
            21 | java.util.List<Integer> list = new java.util.ArrayList<>(); list.addLast(1);
            22 | for (int[] _ : f) {}
            25 | IO.println(r);
            """)
    void whatNeedsANewerJdkSaysSo(int release, String statements) throws Exception {
        Path file =
                write("File.java", "class S { " + CLICK.replace("f[r][c] = 7;", statements + " f[r][c] = 7;") + " }");
        if (Runtime.version().feature() >= release) {
            assertWritesSeven(file);
        } else {
            assertThatThrownBy(() -> compiler().compile(file))
                    .hasMessageContaining("needs JDK " + release + " or later");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int n = 0 // the base case is when it is a mine\n",
                "java.util.Queue<java.util.List<String>> q = null; q.addLast(null);",
                "int n = 1_000_;"
            })
    void aPlainSlipIsNotBlamedOnTheJdk(String statements) throws Exception {
        Path file = Files.writeString(
                folder.resolve("S.java"), "class S { " + CLICK.replace("f[r][c] = 7;", statements) + " }");
        assertThatThrownBy(() -> compiler().compile(file))
                .hasMessageContaining("does not compile")
                .hasMessageNotContaining("needs JDK");
    }

    @Test
    void aFileThatIsNotUtf8IsRefusedOnlyIfItsCodeCannotBeRead() throws Exception {
        Path file = folder.resolve("S.java");
        assertWritesSeven(Files.writeString(file, "// año\nclass S { " + CLICK + " }", StandardCharsets.ISO_8859_1));
        Files.writeString(file, "class S {\nint año; " + CLICK + " }", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> compiler().compile(file)).hasMessageContaining("line 2: the file is not UTF-8");
    }

    @Test
    void helpersAreFoundBesideTheFileAndInItsPackages() throws Exception {
        write(
                "src/game/Base.java",
                "package game; import tools.*; abstract class Base { " + CLICK.replace("= 7", "= Seven.VALUE") + " }");
        write("src/tools/Seven.java", "package tools; public class Seven { public static int VALUE = 7; }");
        assertWritesSeven(write("src/game/Mine.java", "package game; class Mine extends Base {}"));
    }

    @ParameterizedTest
    @CsvSource({
        "import static tools.Seven.VALUE;, VALUE",
        "import static tools.Seven.*;, VALUE",
        "import tools.Seven.Inner;, Inner.VALUE",
        "'', tools.Seven.VALUE"
    })
    void aHelperIsFoundHoweverItIsNamed(String header, String seven) throws Exception {
        write(
                "tools/Seven.java",
                "package tools; public class Seven { public static int VALUE = 7; public interface Inner { int VALUE = 7; } }");
        assertWritesSeven(write(
                "game/S.java", "package game; " + header + " class S { " + CLICK.replace("= 7", "= " + seven) + " }"));
    }

    @Test
    void aVersionKeepsTheHelperThatFollowsIt() {
        Path file = write(
                "Tries.java",
                "class S {\n" + CLICK + "\nint go() { return 1; }\n" + CLICK + "\nint go() { return 2; }\n" + CLICK
                        + "\n}");
        assertThat(Version.allOf(LoneFile.read(file), null).get(1).source().text())
                .contains("return 2")
                .doesNotContain("return 1");
    }

    @Test
    void eachVersionIsNamedByItsLineAndKeepsItsOwnHelper() {
        String version = "class Seven { static int VALUE = %d; }\nclass Solution { "
                + CLICK.replace("= 7", "= Seven.VALUE") + " }\n";
        Path file = write(
                "Tries.java",
                version.formatted(1) + version.formatted(2) + "class Solution {\n" + CLICK + "\n" + CLICK + "\n}");
        List<Version> versions = Version.allOf(LoneFile.read(file), null);
        assertThat(versions)
                .extracting(Version::name)
                .containsExactly(file + ":2", file + ":4", file + ":6", file + ":7");
        assertThat(versions.get(1).source().text()).contains("VALUE = 2").doesNotContain("VALUE = 1");
    }

    private void assertWritesSeven(Path file) throws Exception {
        try (LoadedSolution loaded = new LoadedSolution(compiler().compile(file))) {
            assertThat((int[][]) loaded.click(new int[1][2], 0, 1)).isDeepEqualTo(new int[][] {{0, 7}});
        }
    }

    private SolutionCompiler compiler() {
        return new SolutionCompiler(null, List.of(), false, folder);
    }

    private Path write(String name, String source) {
        OutputFiles.write(folder.resolve(name), source);
        return folder.resolve(name);
    }
}

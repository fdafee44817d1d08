package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.results.RunFacts;

/** Results are kept and passed on. So nothing in their folder is lost, nothing private is in them, and no two codes are one. */
class SharedResultsTest extends MadeUpResults {
    private static final String SOLUTION = """
            public class Mine {
                public static int[][] click(int[][] field, int rows, int cols, int row, int col) {
                    org.sweepbench.Strategies.named(Helper.name()).reveal(field, row, col);
                    return field;
                }
            }
            """;

    @Test
    void anEarlierRunIsMovedAsideWholeAndDeletedOnlyWithReplace() throws IOException {
        Path out = folder.resolve("out");
        PathUtils.copyDirectory(StoredResultsTest.STORED.resolve("version-2"), out);
        String report = report(out);
        Files.writeString(out.resolve("notes.txt"), "mine");

        Ran second = compare(out);

        Path aside = out.resolve("earlier")
                .resolve(RunFacts.in(StoredResultsTest.STORED.resolve("version-2"))
                                .orElseThrow()
                                .date() + "-run-1");
        assertThat(second.err()).contains("moved the earlier run to " + aside);
        assertThat(aside.resolve("jmh.json"))
                .hasSameBinaryContentAs(StoredResultsTest.STORED.resolve("version-2/jmh.json"));
        assertThat(aside.resolve("REPORT.md")).content(UTF_8).isEqualTo(report);
        assertThat(aside.resolve("charts/summary.svg")).exists();
        assertThat(out.resolve("notes.txt")).hasContent("mine");

        String id = RunFacts.in(out).orElseThrow().id();
        assertThat(compare(out, "--replace").status()).isZero();
        assertThat(RunFacts.in(out).orElseThrow().id()).isNotEqualTo(id);
        assertThat(out.resolve("earlier").toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"REPORT.md", "report.html", "results.csv", "charts/summary.svg", "jmh.json", "run.json"})
    void aRunRefusesAFileInItsWayBeforeItStarts(String name) {
        OutputFiles.write(folder.resolve(name), "mine");

        compare(folder).assertRefused(folder.resolve(name).toString(), "--replace");
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"REPORT.md", "report.html", "results.csv", "charts/summary.svg"})
    void aReportWritesOverAUsersFileOnlyWithReplaceAndNeverDeletesOne(String name) throws IOException {
        Path results = file("a.json", result("adaptive", "open", 64, 1));
        Path out = folder.resolve("out");
        String mine = "# Sweepbench report: my notes\n\n![](charts/size.svg)";
        OutputFiles.write(out.resolve(name), mine);
        OutputFiles.write(out.resolve("charts/size.svg"), "my chart");

        Ran.run("report", results, "--out", out).assertRefused(out.resolve(name).toString());
        assertThat(FileUtils.listFiles(out.toFile(), null, true)).hasSize(2);
        assertThat(out.resolve(name)).hasContent(mine);

        report(results, "--replace");
        report(results);
        assertThat(out.resolve(name)).content(UTF_8).isNotEqualTo(mine);
        assertThat(out.resolve("charts/size.svg")).hasContent("my chart");
    }

    @Test
    void noFileHoldsASecretOrAFolderAndRunsWithOtherSecretsAreNotPooled() throws Exception {
        Path home = Files.createDirectory(folder.resolve("zoes-home"));
        for (String password : List.of("hunter2", "swordfish")) {
            ProcessBuilder command = Ran.process(
                    List.of(),
                    arguments(
                            folder.resolve("run-" + password.length()),
                            "--prof",
                            "stack",
                            "--jvm-arg",
                            "-XX:HeapDumpPath=" + home,
                            "--jvm-arg=-Dtoken=sesame"));
            command.environment().put("JAVA_TOOL_OPTIONS", "-Dhttps.proxyPassword=" + password);
            assertThat(Ran.finish(command.start()).status()).isZero();
        }

        assertThat(report(folder.resolve("run-7"), folder.resolve("run-9")))
                .contains("Part 2 of 2", "differ only in flags", "-Dhttps.proxyPassword=hidden-");
        assertThat(FileUtils.listFiles(folder.toFile(), null, true))
                .anyMatch(file -> file.getName().equals("jmh.txt"))
                .allSatisfy(file -> assertThat(file)
                        .content(UTF_8)
                        .doesNotContain("hunter2", "swordfish", "sesame", "zoes-home", folder.toString()));
    }

    @Test
    void aSecretInPlainJmhsResultsStaysOutOfTheReport() throws IOException {
        Map<String, Object> one = result("adaptive", "open", 64, 1);
        Map<String, Object> other = result("adaptive", "open", 64, 2);
        one.put("jvmArgs", List.of("-Dkey=hunter2"));
        other.put("jvmArgs", List.of("-Dkey=swordfish"));

        assertThat(report(file("a.json", one, other)))
                .contains("differ only in flags")
                .doesNotContain("hunter2");
        assertThat(column("jvm_args")).containsExactly("'-Dkey=hidden", "'-Dkey=hidden");
    }

    @Test
    void aSolutionWhoseHelperHasChangedIsAnotherSolution() throws IOException {
        Path solution = Files.writeString(folder.resolve("Mine.java"), SOLUTION);
        for (String strategy : List.of("scanline", "bitboard")) {
            Files.writeString(
                    folder.resolve("Helper.java"),
                    "class Helper { static String name() { return \"" + strategy + "\"; } }");
            Ran ran = compare(folder.resolve(strategy), "--with", solution);
            assertThat(ran.status()).as(ran.err()).isZero();
        }

        assertThat(report(folder.resolve("scanline"), folder.resolve("bitboard")))
                .contains("differ only in your board or solutions");
    }

    @Test
    void twoBuildsOfOneCommitAreNotPooled() throws IOException {
        assertThat(report(
                        ofBuild("edit-1", run("a", "1", null, result("adaptive", "open", 64, 2))),
                        ofBuild("edit-2", run("b", "1", null, result("adaptive", "open", 64, 51)))))
                .contains("differ only in build");
    }

    @Test
    void anEarlierReleasesRunsOfAnEditedCommitAreNotPooled() throws IOException {
        List<Path> runs = new ArrayList<>();
        for (int millis : new int[] {2, 51}) {
            Path facts = run("run" + millis, "1", null, result("adaptive", "open", 64, millis))
                    .resolve("run.json");
            Files.writeString(facts, Files.readString(facts).replace("\"abc\"", "\"abc with changes\""));
            runs.add(facts.getParent());
        }

        assertThat(report(runs.toArray())).contains("differ only in build");
    }

    @Test
    void aRunsFactsSpeakForNoOtherResultsInItsFolder() throws IOException {
        Path run = run("run", "1", null, result("adaptive", "open", 64, 2));
        Map<String, Object> plain = result("adaptive", "open", 64, 51);

        assertThat(report(run, file("run/other.json", plain))).contains("Part 2 of 2", "an unknown machine");

        plain.put("jvm", "/usr/bin/java");
        assertThat(report(file("run/jmh.json", plain))).doesNotContain("Abacus");

        Map<String, Object> ofAnotherRun = result("adaptive", "open", 64, 51);
        ofAnotherRun.put("run", "its-id");
        assertThat(report(file("run/jmh.json", ofAnotherRun))).doesNotContain("Abacus");
    }

    private static Ran compare(Path out, Object... more) {
        return Ran.run(arguments(out, more));
    }

    private static Object[] arguments(Path out, Object... more) {
        return Stream.concat(
                        Stream.of(
                                "compare",
                                "--strategy",
                                "scanline",
                                "--shape",
                                "open",
                                "--size",
                                64,
                                "--forks",
                                1,
                                "--out",
                                out),
                        Stream.of(more))
                .toArray();
    }
}

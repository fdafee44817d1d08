package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.results.files.RunFile;

/** What {@code compare} does with the files in its folder, and what it keeps out of its own. */
class CompareFilesTest {
    private static final Path VERSION_2 = ReportCommandTest.STORED.resolve("version-2");

    @TempDir
    Path folder;

    @Test
    void aReportOfAnotherRunNeverStandsBesideTheFoldersOwn() throws IOException {
        Path out = folder.resolve("out");
        PathUtils.copyDirectory(VERSION_2, out);
        String report = report(out);
        Path other = ReportCommandTest.STORED.resolve("version-3");

        Ran.run("report", other, out, "--out", out).assertRefused("another --out");
        Ran.run("report", other, "--baseline", out, "--out", out).assertRefused("another --out");
        assertThat(out.resolve("REPORT.md")).content(UTF_8).isEqualTo(report);

        report(other);
        Path aside = out.resolve("earlier")
                .resolve(RunFile.in(VERSION_2).orElseThrow().facts().date() + "-run-1");
        assertThat(aside.resolve("jmh.json")).hasSameBinaryContentAs(VERSION_2.resolve("jmh.json"));
        assertThat(aside.resolve("REPORT.md")).content(UTF_8).isEqualTo(report);
        assertThat(aside.resolve("charts/summary.svg")).exists();
        assertThat(out.resolve("run.json")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"REPORT.md", "report.html", "results.csv", "charts/summary.svg", "jmh.json", "run.json"})
    void aRunRefusesAFileInItsWayBeforeItStarts(String name) {
        OutputFiles.write(folder.resolve(name), "mine");

        compare(folder).assertRefused(folder.resolve(name).toString(), "--replace");
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    /** The first run has all that could leak: a profiler, another JVM, and flags from the environment and the command. */
    @Test
    void flagsAndProfilesAreKeptButNoSecretOrFolderAndRunsWithOtherSecretsAreNotPooled() throws Exception {
        compareWithPassword("hunter2", "first", "--prof", "stack", "--jvm", "-Xss2m -Dkey=secret");

        assertThat(folder.resolve("first/REPORT.md"))
                .content(UTF_8)
                .containsPattern(
                        "\\| flags \\| .?-XX:\\+UseG1GC .*-Xlog:.*gc:file=gc.log -XX:TieredStopAtLevel=1 -Xms32m \\|")
                .contains("-Xss2m -Dkey=hidden", "| scanline | ", "hottest methods")
                .doesNotContain("Part 1");
        assertThat(RunFile.in(folder.resolve("first")).orElseThrow().log().rounds())
                .singleElement()
                .satisfies(round -> assertThat(round.cases()).hasSize(2));
        assertThat(folder.resolve("first/profiles/LargeClick.click_scanline_open_64/jmh.txt"))
                .content(UTF_8)
                .contains("Stack profiler")
                .doesNotContain("SocketDispatcher", "Object.wait");

        compareWithPassword("swordfish", "second");

        assertThat(folder.resolve("gc.log")).content().contains("Using G1");
        assertThat(report(folder.resolve("first"), folder.resolve("second")))
                .contains("Part 2 of 2", "differ only in flags", "-Dhttps.proxyPassword=hidden-");
        assertThat(FileUtils.listFiles(folder.toFile(), null, true))
                .allSatisfy(file -> assertThat(file)
                        .content(UTF_8)
                        .doesNotContain("hunter2", "swordfish", "sesame", "secret", "zoes-home", folder.toString()));
    }

    private void compareWithPassword(String password, String out, Object... more) throws Exception {
        Stream<Object> flags = Stream.of(
                "--jvm-arg",
                "-XX:HeapDumpPath=" + Files.createDirectories(folder.resolve("zoes-home")),
                "--jvm-arg=-Dtoken=sesame",
                "--jvm-arg=-Xlog:gc:file=gc.log");
        ProcessBuilder command = Ran.process(
                List.of(),
                arguments(
                        folder.resolve(out),
                        Stream.concat(flags, Stream.of(more)).toArray()));
        command.directory(folder.toFile())
                .environment()
                .put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Dhttps.proxyPassword=" + password);
        Ran ran = Ran.finish(command.start());
        assertThat(ran.status()).as(ran.err()).isZero();
    }

    private String report(Object... runs) throws IOException {
        Ran ran = Ran.run(Stream.concat(Stream.of("report", "--out", folder.resolve("out")), Stream.of(runs))
                .toArray());
        assertThat(ran.status()).as(ran.err()).isZero();
        return Files.readString(folder.resolve("out/REPORT.md"));
    }

    private static Ran compare(Path out, Object... more) {
        return Ran.run(arguments(out, more));
    }

    private static Object[] arguments(Path out, Object... more) {
        return Ran.quickly(Stream.concat(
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
                .toArray());
    }
}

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
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.results.files.RunFile;
import org.sweepbench.runner.Preparation;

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

        Ran.run(Ran.quickly("compare", "--out", folder))
                .assertRefused(folder.resolve(name).toString(), "--replace");
        assertThat(folder.resolve(name)).hasContent("mine");
    }

    /** The first run has all that could leak: another JVM, folders, and flags with secrets. */
    @Test
    void flagsAreKeptButNoSecretOrFolderAndRunsWithOtherSecretsAreNotPooled(@TempDir Path scratch) throws IOException {
        Preparation first = pretendWithPassword(scratch, "hunter2", "first", "--jvm", "-Xss2m -Dkey=secret");

        assertThat(first.plan().heats())
                .singleElement()
                .satisfies(heat -> assertThat(heat).hasSize(2));
        assertThat(first.job(first.plan().cases().subList(1, 2)).jvm().args())
                .contains("-Dtoken=sesame", "-Xss2m", "-Dkey=secret");
        assertThat(report(folder.resolve("first")))
                .containsPattern(
                        "\\| flags \\| .?-XX:\\+UseSerialGC .*-Xlog:.*gc:stderr -XX:TieredStopAtLevel=1 -Xms32m \\|")
                .contains("-Xss2m -Dkey=hidden")
                .doesNotContain("Part 1");

        pretendWithPassword(scratch, "swordfish", "second");

        assertThat(report(folder.resolve("first"), folder.resolve("second")))
                .contains("Part 2 of 2", "differ only in flags", "-Dhttps.proxyPassword=hidden-");
        assertThat(FileUtils.listFiles(folder.toFile(), null, true))
                .allSatisfy(file -> assertThat(file)
                        .content(UTF_8)
                        .doesNotContain(
                                "hunter2",
                                "swordfish",
                                "sesame",
                                "secret",
                                "zoes-home",
                                folder.toString(),
                                scratch.toString()));
    }

    /** The first sitting has a secret flag from the environment. The second is the same run only because it is given that flag too. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInterruptedFullRunKeepsItsCasesAndResumesToItsProfiles() throws Exception {
        String secret = "-Dhttps.proxyPassword=hunter2";
        Object[] options = Ran.quickly(
                "--full",
                "--strategy",
                "scanline",
                "--shape",
                "sparse",
                "--size",
                64,
                "--forks",
                2,
                "--prof",
                "stack",
                "--out",
                folder);
        ProcessBuilder first = Ran.process(List.of(), after("compare", options).toArray());
        first.environment().put("JAVA_TOOL_OPTIONS", secret);
        Process process = first.start();
        while (process.isAlive() && !Files.exists(folder.resolve("run.json"))) {
            Thread.sleep(50);
        }
        process.toHandle().destroy();
        assertThat(Ran.finish(process).err()).contains("interrupted; kept the whole rounds of 1 of 1 case");
        assertThat(RunFile.in(folder).orElseThrow().log().rounds()).hasSize(1);
        assertThat(Files.readString(folder.resolve("REPORT.md"))).contains("scanline", "Interrupted");

        Ran.run(Ran.quickly("compare", "--out", folder)).assertRefused("holds an interrupted run");
        assertThat(Compare.withBriefProfiles(after("--jvm-arg=" + secret, options))
                        .err())
                .contains("resuming after 1 measured case", "round 2", "measured 1 of 1")
                .doesNotContain("round 1");
        assertThat(RunFile.in(folder).orElseThrow().log().rounds())
                .hasSize(2)
                .allMatch(round -> round.controlNanos() > 0);
        assertThat(Ran.parse(Files.readString(folder.resolve("jmh.json"))).at("/0/primaryMetric/rawData"))
                .hasSize(2);
        assertThat(folder.resolve("REPORT.md"))
                .content(UTF_8)
                .contains("-Dhttps.proxyPassword=hidden", "| scanline | ", "hottest methods");
        assertThat(folder.resolve("profiles/LargeClick.click_scanline_sparse_64/jmh.txt"))
                .content(UTF_8)
                .contains("Stack profiler")
                .doesNotContain("SocketDispatcher", "Object.wait");
        assertThat(FileUtils.listFiles(folder.toFile(), null, true))
                .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("hunter2", folder.toString()));
    }

    private static Stream<Object> after(String word, Object[] options) {
        return Stream.concat(Stream.of(word), Stream.of(options));
    }

    private Preparation pretendWithPassword(Path scratch, String password, String out, Object... more)
            throws IOException {
        Path home = Files.createDirectories(scratch.resolve("zoes-home"));
        Object[] options = Ran.quickly(
                "--strategy",
                "scanline",
                "--shape",
                "open",
                "--out",
                folder.resolve(out),
                "--jvm-arg=-XX:+UseSerialGC",
                "--jvm-arg=-Dhttps.proxyPassword=" + password,
                "--jvm-arg",
                "-XX:HeapDumpPath=" + home,
                "--jvm-arg=-Dtoken=sesame",
                "--jvm-arg=-Xlog:gc:stderr");
        Preparation prepared = Compare.prepare(
                scratch, Stream.concat(Stream.of(options), Stream.of(more)).toArray());
        Compare.pretend(prepared, folder.resolve(out));
        return prepared;
    }

    private String report(Object... runs) throws IOException {
        Ran ran = Ran.run(Stream.concat(Stream.of("report", "--out", folder.resolve("out")), Stream.of(runs))
                .toArray());
        assertThat(ran.status()).as(ran.err()).isZero();
        return Files.readString(folder.resolve("out/REPORT.md"));
    }
}

package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.results.Benchmark;

/** Results are kept and passed on. So nothing in their folder is lost, nothing private is in them, and no two codes are one. */
class SharedResultsTest extends MadeUpResults {

    @ParameterizedTest
    @ValueSource(strings = {"REPORT.md", "report.html", "results.csv", "charts/click.svg"})
    void aReportWritesOverAUsersFileOnlyWithReplaceAndNeverDeletesOne(String name) throws IOException {
        Path results = file("a.json", as(Benchmark.EXPERT_BOARDS, result("adaptive", "expert", 64, 1)));
        Path out = folder.resolve("out");
        String mine = "# Sweepbench report: my notes\n\n![](charts/size.svg)";
        OutputFiles.write(out.resolve(name), mine);
        OutputFiles.write(out.resolve("charts/size.svg"), "my chart");

        assertRefused(() -> publish(false, results), out.resolve(name).toString());
        assertThat(FileUtils.listFiles(out.toFile(), null, true)).hasSize(2);
        assertThat(out.resolve(name)).hasContent(mine);

        publish(true, results);
        publish(false, results);
        assertThat(out.resolve(name)).content(UTF_8).isNotEqualTo(mine);
        assertThat(out.resolve("charts/size.svg")).hasContent("my chart");
    }

    @Test
    void aSecretInPlainJmhsResultsStaysOutOfTheReport() {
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
    void twoBuildsOfOneCommitAreNotPooled() {
        assertThat(report(
                        ofBuild("edit-1", run("a", "1", null, result("adaptive", "open", 64, 2))),
                        ofBuild("edit-2", run("b", "1", null, result("adaptive", "open", 64, 51)))))
                .contains("differ only in build");
    }

    @Test
    void anEarlierReleasesRunsOfAnEditedCommitAreNotPooled() {
        List<Path> runs = new ArrayList<>();
        for (int millis : new int[] {2, 51}) {
            runs.add(with(
                    "version",
                    2,
                    with(
                            "commit",
                            "abc with changes",
                            run("run" + millis, "1", null, result("adaptive", "open", 64, millis)))));
        }

        assertThat(report(runs.toArray(Path[]::new))).contains("differ only in build");
    }

    @Test
    void aRunsFactsSpeakForNoOtherResultsInItsFolder() {
        Path run = run("run", "1", null, result("adaptive", "open", 64, 2));
        Map<String, Object> plain = result("adaptive", "open", 64, 51);

        assertThat(report(run, file("run/other.json", plain))).contains("Part 2 of 2", "an unknown machine");

        plain.put("jvm", "/usr/bin/java");
        assertThat(report(file("run/jmh.json", plain))).doesNotContain("Abacus");

        Map<String, Object> ofAnotherRun = result("adaptive", "open", 64, 51);
        ofAnotherRun.put("run", "its-id");
        assertThat(report(file("run/jmh.json", ofAnotherRun))).doesNotContain("Abacus");
    }
}

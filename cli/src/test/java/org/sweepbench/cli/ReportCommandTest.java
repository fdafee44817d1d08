package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportCommandTest {
    static final Path STORED = Path.of("../tools/results/src/test/resources/stored");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [10], [10.1], [9.9]  | 10 | 0 | Passed
            [20], [20.2], [19.8] | 10 | 1 | Failed at a threshold of 10%
            [13], [13.1], [12.9] | 50 | 0 | within 50%
            [5], [10], [30]      | 10 | 4 | Undecided
            """)
    void theGatesVerdictIsTheExitStatus(String forks, int threshold, int status, String words) throws IOException {
        Path old = results("old.json", "[10], [10.1], [9.9]");
        Ran ran = report(results("new.json", forks), "--baseline", old, "--threshold", threshold);
        assertThat(ran.status()).as(ran.out()).isEqualTo(status);
        assertThat(ran.out()).contains(words);
        assertThat(ran.err()).contains("machine is unknown", "wrote " + folder.resolve("REPORT.md"));
    }

    @Test
    void theReferenceCanBeChosen() throws IOException {
        Path results = results("a.json", "[1]");
        assertThat(report(results, "--reference", "adaptive").status()).isZero();
        assertThat(folder.resolve("results.csv")).content(UTF_8).contains(",false,adaptive,1,");
        report(results, "--reference", "scanline").assertRefused("'scanline'", "choose from adaptive");
    }

    @Test
    void aUsersFileIsWrittenOverOnlyWithReplace() throws IOException {
        Path mine = Files.writeString(folder.resolve("REPORT.md"), "mine");
        report(STORED.resolve("version-3")).assertRefused(mine.toString(), "--replace");
        assertThat(report(STORED.resolve("version-3"), "--replace").status()).isZero();
    }

    @Test
    void badInputGetsOneLine() throws IOException {
        report(Files.writeString(folder.resolve("bad.json"), "a,b")).assertRefused("bad.json", "not JSON");
        report(results("a.json", "[1]"), "--threshold", -1).assertRefused("--threshold");
    }

    /** Plain JMH's file for one case, with the milliseconds of each fork in brackets. */
    private Path results(String name, String forks) throws IOException {
        return Files.writeString(folder.resolve(name), """
                [{"benchmark": "org.sweepbench.bench.LargeClick.click",
                  "params": {"strategy": "adaptive", "shape": "open", "size": "64"},
                  "primaryMetric": {"scoreUnit": "ms/op", "rawData": [%s]}}]
                """.formatted(forks));
    }

    private Ran report(Object... args) {
        return Ran.run(Stream.concat(Stream.of("report", "--out", folder), Stream.of(args))
                .toArray());
    }
}

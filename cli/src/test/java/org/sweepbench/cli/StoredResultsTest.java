package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users keep their results. Each folder in {@code stored/} was written by a release, and is never changed. */
class StoredResultsTest {
    static final Path STORED = Path.of("src/test/resources/stored");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"version-1", "version-1-interrupted", "version-1-plain-jmh", "version-2", "version-3"})
    void storedResultsGiveEveryCellOfTheCsvThatTheirReleaseWrote(String run) throws IOException {
        assertThat(Ran.run("report", STORED.resolve(run), "--out", folder).status())
                .isZero();
        List<List<String>> released = cells(STORED.resolve(run + "/results.csv"));
        List<List<String>> today = cells(folder.resolve("results.csv"));
        assertThat(today).hasSameSizeAs(released);
        for (int row = 0; row < released.size(); row++) {
            for (int column = 0; column < released.get(0).size(); column++) {
                String name = released.get(0).get(column);
                String was = released.get(row).get(column);
                String is = today.get(row).get(column);
                if (run.startsWith("version-1") && row > 0 && name.contains("speedup") && !was.isEmpty()) {
                    // The first release took the logarithm of the forks' mean, where the mean of their logarithms is
                    // right.
                    assertThat(Double.valueOf(is)).as(name).isCloseTo(Double.valueOf(was), withinPercentage(2));
                } else if (name.equals("jvm_args")) {
                    // A report no longer repeats a property's value, which could be a secret.
                    assertThat(is).isEqualTo(was.replaceAll("(-D[^=]+=)\\S+", "$1hidden"));
                } else {
                    assertThat(is).as(name).isEqualTo(was);
                }
            }
        }
    }

    @Test
    void anInterruptedRunIsNotOverwrittenByAnotherBuild() throws IOException {
        PathUtils.copyDirectory(STORED.resolve("version-1-interrupted"), folder);
        Ran.run(interruptedCommand()).assertRefused("holds an interrupted run", "0e3bdec");
        assertThat(folder.resolve("jmh.json"))
                .hasSameTextualContentAs(STORED.resolve("version-1-interrupted/jmh.json"));
    }

    private Object[] interruptedCommand() {
        return new Object[] {
            "compare",
            "--full",
            "--strategy",
            "bfs-deque",
            "--shape",
            "open,expert",
            "--size",
            64,
            "--forks",
            1,
            "--out",
            folder
        };
    }

    private static List<List<String>> cells(Path csv) throws IOException {
        try (CSVParser parser = CSVParser.parse(csv, UTF_8, CSVFormat.RFC4180)) {
            return parser.stream().map(CSVRecord::toList).toList();
        }
    }
}

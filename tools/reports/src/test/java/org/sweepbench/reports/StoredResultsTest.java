package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users keep their results. Each folder in {@code stored/} was written by a release, and is never changed. */
class StoredResultsTest extends MadeUpResults {
    private static final Path STORED = Path.of("../results/src/test/resources/stored");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version-1",
                "version-1-interrupted",
                "version-1-plain-jmh",
                "version-2",
                "version-3",
                "version-3-two-jvms"
            })
    void storedResultsGiveEveryCellOfTheCsvThatTheirReleaseWrote(String run) throws IOException {
        report(STORED.resolve(run));
        List<List<String>> released = cells(Files.readString(STORED.resolve(run + "/results.csv")));
        List<List<String>> today = cells(csv());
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
    void resultsOfVersion1OpenWhole() {
        assertThat(report(STORED.resolve("version-1")))
                .contains("840 ms", "8.43 ms", "403 MB", "9.00 reads, 8,191 held", "81×81")
                .contains("AMD EPYC (Zen 3), 2 cores", "8e421a6", "--forks 2", "did not finish within 1 s");
        assertThat(column("cells_read")).contains("150945796");
        assertThat(csv())
                .startsWith(
                        "benchmark,strategy,shape,size,rows,cols,forks,ns_per_op,error_ns,noisy,fork_means_ns,cells_per_op,ns_per_cell,bytes_per_op,speedup_vs_bfs_deque,speedup_low,speedup_high,cells_opened,cells_read,cells_written,peak_frontier,failure,machine,jvm,jvm_args,commit,seed,format_version,machine_id,mean_speedup_vs_bfs_deque,size_exponent,overflow_side,baseline_ns_per_op,change,change_low,change_high,regression");
    }

    private static List<List<String>> cells(String csv) throws IOException {
        try (CSVParser parser = CSVParser.parse(csv, CSVFormat.RFC4180)) {
            return parser.stream().map(CSVRecord::toList).toList();
        }
    }
}

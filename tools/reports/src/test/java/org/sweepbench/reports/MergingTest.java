package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several files in one report. */
class MergingTest extends MadeUpResults {
    @Test
    void unknownMachinesNeverShareARatio() {
        String report = report(
                file("a.json", result("bfs-deque", "open", 64, 77)), file("b.json", result("adaptive", "open", 64, 1)));
        assertThat(report).contains("Part 1 of 2", "Part 2 of 2").doesNotContain("77.0×");
    }

    @Test
    void aMatrixThatOneMachineRanInPiecesIsOneRace() {
        assertThat(report(
                        run("a", "1", null, result("bfs-deque", "open", 64, 77)),
                        run("b", "1", null, result("adaptive", "open", 64, 1))))
                .contains("77.0×")
                .doesNotContain("Part 1");
    }

    @Test
    void machinesOfOneMakeAreKeptAndToldApart() {
        assertThat(report(
                        run("a", "m1", null, result("bfs-deque", "open", 64, 77)),
                        run("b", "m2", null, result("adaptive", "open", 64, 1))))
                .contains("id m1", "id m2")
                .doesNotContain("77.0×");
        assertThat(column("machine_id")).containsExactly("m1", "m2");
    }

    @ParameterizedTest
    @CsvSource({
        "threads, 4, threads 4, threads",
        "measurementBatchSize, 50, batch size 50, batch size",
        "mode, ss, JMH's mode ss, JMH's mode",
        "jdkVersion, 25, JVM unknown JVM 25, JVM",
        "jvmArgs, -Xint, flags -Xint, flags"
    })
    void casesThatWereMeasuredInAnotherWayAreNeitherDroppedNorPooled(
            String key, String value, String heading, String difference) {
        Map<String, Object> other = result("adaptive", "open", 64, 24, 25);
        other.put(key, key.equals("jvmArgs") ? List.of(value) : value);
        assertThat(report(file("a.json", result("adaptive", "open", 64, 8, 9), other)))
                .contains("# Part 2 of 2: " + heading + "\n", "differ only in " + difference + ",");
        assertThat(column("ns_per_op")).containsExactly("8500000", "24500000");
    }

    @Test
    void twoBoardsOfOneSizeAreNotForksOfOneCase() {
        assertThat(report(
                        run("a", "1", "one game", result("adaptive", "board", 64, 1)),
                        run("b", "1", "another", result("adaptive", "board", 64, 2))))
                .contains("Part 2 of 2", "differ only in your board or solutions", "the processor can learn it");
    }

    @Test
    void forksArePooledButNeverCountedTwice() {
        report(
                run("interrupted", "1", null, result("adaptive", "open", 64, 1, 2)),
                run("resumed", "1", null, result("adaptive", "open", 64, 1, 2), result("scanline", "open", 64, 5, 6)),
                run("again", "1", null, result("adaptive", "open", 64, 3)));
        assertThat(column("forks")).containsExactly("3", "2");
    }
}

package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.ForkResult;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.Turn;
import org.sweepbench.results.files.JmhWriter;
import org.sweepbench.results.files.Json;
import org.sweepbench.results.files.ResultsReader;
import org.sweepbench.results.files.RunFile;
import org.sweepbench.runner.forks.Outcome;
import org.sweepbench.runner.plan.Group;

class RunFolderTest {
    private static final Task TASK = new Task(Benchmark.LARGE_CLICK, "open", new Size(64, 64));
    private static final Group GROUP = new Group(List.of(TASK.by("bfs-deque"), TASK.by("adaptive")), false);
    private static final Group TRIO =
            new Group(List.of(TASK.by("bfs-deque"), TASK.by("adaptive"), TASK.by("scanline")), false);

    @TempDir
    Path folder;

    @Test
    void aResumedRunDropsTheForksOfARoundThatWasNotSavedWhole() throws IOException {
        RunFolder run = open();
        addRound(run, 1, 10.0, 1.0);
        String facts = Files.readString(folder.resolve("run.json"));
        addRound(run, 2, 99.0, 99.0);
        Files.writeString(folder.resolve("run.json"), facts);

        RunFolder resumed = open();
        assertThat(resumed.ledger().due(GROUP, 1)).isEmpty();
        assertThat(resumed.ledger().due(GROUP, 2)).isEqualTo(GROUP.cases());
        addRound(resumed, 3, 20.0, 2.0);
        assertThat(results().measurements())
                .map(measured -> List.copyOf(measured.byRound().values()))
                .containsExactly(List.of(10.0, 20.0), List.of(1.0, 2.0));
    }

    @Test
    void aCaseThatFailsInALaterRoundIsAFailureAndTheOthersGoOn() throws IOException {
        RunFolder run = open();
        addRound(run, 1, 10.0, 1.0);
        addRound(run, 2, 11.0, null);
        assertThat(run.ledger().due(GROUP, 2)).isEmpty();
        assertThat(run.ledger().due(GROUP, 3)).containsExactly(TASK.by("bfs-deque"));
        assertThat(results().failures()).containsExactly(new RunLog.Failure(TASK.by("adaptive"), "threw"));
    }

    @Test
    void aResumedRunTriesAFailedCaseAgainBesideTheReferenceAlone() throws IOException {
        RunFolder run = open();
        addRound(run, 1, 10.0, 1.0, null);
        addRound(run, 2, 11.0, 1.0);
        RunFolder resumed = open();
        assertThat(resumed.ledger().due(TRIO, 1)).containsExactly(TASK.by("bfs-deque"), TASK.by("scanline"));
        assertThat(resumed.ledger().due(TRIO, 3)).isEqualTo(TRIO.cases());
    }

    @Test
    void roundsOfAnotherPartOfASplitGroupDoNotCount() throws IOException {
        RunFolder run = open();
        addRound(run, 1, 10.0, 1.0);
        assertThat(run.ledger().due(new Group(List.of(TASK.by("bfs-deque")), true), 1))
                .containsExactly(TASK.by("bfs-deque"));
    }

    @Test
    void aResumedRunCountsTheTimeThatItHasHadAndNotThePause() throws IOException {
        addRound(open("build", Instant.now().minus(Duration.ofHours(1))), 1, 10.0, 1.0);
        Instant nextDay = Instant.now().plus(Duration.ofDays(1));

        assertThat(Duration.between(open("build", nextDay).started(), nextDay).toHours())
                .isEqualTo(1);
    }

    @Test
    void anotherBuildDoesNotResumeIt() throws IOException {
        addRound(open(), 1, 10.0, 1.0);

        assertThatThrownBy(() -> open("edited", Instant.now())).hasMessageContaining("holds an interrupted run");
    }

    @Test
    void anInterruptedRunOfTheFirstReleaseIsNotOverwritten() throws IOException {
        Path stored = Path.of("../results/src/test/resources/stored/version-1-interrupted");
        PathUtils.copyDirectory(stored, folder);
        assertThatThrownBy(this::open)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("holds an interrupted run", "0e3bdec");
        assertThat(folder.resolve("jmh.json")).hasSameBinaryContentAs(stored.resolve("jmh.json"));
    }

    @Test
    void anEarlierRunIsMovedAsideWholeAndDeletedOnlyWithReplace() throws IOException {
        Path stored = Path.of("../results/src/test/resources/stored/version-2");
        PathUtils.copyDirectory(stored, folder);
        Files.writeString(folder.resolve("REPORT.md"), "its report");
        Files.writeString(folder.resolve("notes.txt"), "mine");

        addRound(open(), 1, 10.0, 1.0);
        Path aside = folder.resolve(
                "earlier/" + RunFile.in(stored).orElseThrow().facts().date() + "-run-1");
        assertThat(aside.resolve("jmh.json")).hasSameBinaryContentAs(stored.resolve("jmh.json"));
        assertThat(aside.resolve("REPORT.md")).hasContent("its report");
        assertThat(folder.resolve("notes.txt")).hasContent("mine");

        String id = RunFile.in(folder).orElseThrow().facts().id();
        addRound(open("build", Instant.now(), true), 1, 10.0, 1.0);
        assertThat(RunFile.in(folder).orElseThrow().facts().id()).isNotEqualTo(id);
        assertThat(folder.resolve("earlier").toFile().list()).hasSize(1);
    }

    private RunFolder open() {
        return open("build", Instant.now());
    }

    private RunFolder open(String build, Instant started) {
        return open(build, started, false);
    }

    private RunFolder open(String build, Instant started, boolean replace) {
        ObjectNode facts = (ObjectNode) Json.read(Path.of("../results/src/test/resources/made-up-run.json"));
        facts.put("id", UUID.randomUUID().toString()).put("build", build).put("settings", "FULL 1");
        RunFolder run = new RunFolder(
                folder,
                Json.MAPPER.convertValue(facts, RunFacts.class),
                Map.of(Task.OWN_JVM, new JmhWriter.Vm("17", "VM", "17", List.of())),
                started);
        run.claim(GROUP.cases(), replace, List.of(folder.resolve("REPORT.md")), message -> {});
        return run;
    }

    private Results results() {
        return ResultsReader.read(List.of(folder), warning -> {}).get(0);
    }

    private static void addRound(RunFolder run, int second, Double... nanos) throws IOException {
        List<Case> cases = TRIO.cases().subList(0, nanos.length);
        run.ledger()
                .add(
                        Instant.ofEpochSecond(second),
                        cases,
                        IntStream.range(0, nanos.length)
                                .mapToObj(i -> outcome(cases.get(i), nanos[i]))
                                .toList());
        run.save(false);
    }

    private static Outcome outcome(Case of, Double nanos) {
        return nanos == null
                ? new Outcome(Map.of(), List.of(new RunLog.Failure(of, "threw")), false)
                : new Outcome(
                        Map.of(of, new ForkResult(List.of(new Turn(1, nanos, 9, 0, 0, 0, 0)), true)), List.of(), false);
    }
}

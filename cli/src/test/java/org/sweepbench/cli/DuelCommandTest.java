package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real duels of two rounds. Nothing here depends on how fast they are. */
class DuelCommandTest {
    @Test
    void aDuelThatRunsOutOfTimeShowsItsRoundsAndEndsItsGateByItsInterval() {
        Ran ran = Ran.run(Ran.quickly(
                "duel",
                "bfs-deque",
                "scanline",
                "--size",
                128,
                "--b-jvm-arg=-Xss2m",
                "--max-time",
                1,
                "--fail-if-slower",
                "5%",
                "--json"));
        assertThat(ran.err()).contains("B is scanline with ", "-Xss2m, on scattered 128x128", "round 1: ", "round 2: ");
        JsonNode json = ran.jsonLines().get(0);
        assertThat(json.fieldNames())
                .toIterable()
                .containsExactly("a", "b", "ratio", "low", "high", "verdict", "rounds");
        assertThat(json.get("rounds").asInt()).isEqualTo(2);
        assertThat(json.get("ratio").asDouble())
                .isBetween(json.get("low").asDouble(), json.get("high").asDouble());
        assertThat(ran.status())
                .isEqualTo(
                        json.get("high").asDouble() < 1.05 ? 0 : json.get("low").asDouble() > 1.05 ? 1 : 4);
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void forksTakeTheToolsFolderAndEnvironmentAndNeverOutliveIt(@TempDir Path folder) throws Exception {
        ProcessBuilder command = Ran.process(
                List.of(),
                Ran.quickly("duel", "bfs-deque", "bfs-deque", "--max-time", 20, "--jvm-arg=-Xlog:gc:file=gc-%p.log"));
        command.directory(folder.toFile()).environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC");
        Process duel = command.start();
        List<ProcessHandle> forks = List.of();
        while (duel.isAlive() && forks.size() < 2) {
            Thread.sleep(50);
            forks = duel.children().toList();
        }
        Thread.sleep(1000); // so that one is at work and the other waits
        duel.destroyForcibly();
        assertThat(forks).hasSize(2);
        for (ProcessHandle fork : forks) {
            fork.onExit().get(60, TimeUnit.SECONDS);
            assertThat(folder.resolve("gc-" + fork.pid() + ".log")).content().contains("Using Parallel");
        }
    }

    @Test
    void mistakesAreRefusedAndAWrongSolutionIsNotRaced() {
        Ran.run("duel", "adaptive").assertRefused("B");
        Ran.run("duel", "adaptive", "bfs").assertRefused("'bfs'", "bfs-deque");
        Ran.run("duel", "adaptive", "adaptive", "--precision", "0").assertRefused("--precision");
        Ran.run("duel", "adaptive", "adaptive", "--fail-if-slower", "much").assertRefused("not a percentage");
        Ran.run("duel", "adaptive", "adaptive", "--a-jar", System.getProperty("java.home") + "/lib/jrt-fs.jar")
                .assertRefused("not a benchmarks.jar");
        Ran.run("duel", "adaptive", "adaptive", "--a-java", "../docs").assertRefused("neither a java program");
        Ran.run("duel", "adaptive", "adaptive", "--a-jvm-arg=-XX:+NoSuchFlag").assertRefused("NoSuchFlag");
        Ran wrong = Ran.run(Ran.quickly("duel", "adaptive", "../examples/EveryZero.java"));
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).contains("is wrong").doesNotContain("round");
    }
}

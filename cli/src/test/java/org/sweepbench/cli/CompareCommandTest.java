package org.sweepbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.bench.harness.Work;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.files.RunFile;
import org.sweepbench.runner.Preparation;

/** Real JMH runs, as few as will do. Nothing here depends on how fast they are. */
class CompareCommandTest {
    @TempDir
    Path folder;

    @Test
    void racesAUsersBoardAndSolutionAndShowsWhatFailed() throws IOException {
        Path board = Files.writeString(folder.resolve("my board.txt"), "[[0,0,0],[0,5,0]]");
        Path solution = Files.copy(Path.of("../examples/Recursive.java"), folder.resolve("=SUM(1)_[a]&b.java"));
        Path out = folder.resolve("out");

        Ran ran = Ran.run(Ran.quickly(
                "compare",
                "--board",
                board,
                "--strategy",
                "scanline,packed,=SUM(1)_[a]&b",
                "--with",
                solution,
                "--forks",
                1,
                "--out",
                out));

        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.out())
                .contains(
                        "scanline",
                        "=SUM(1)_[a]&b",
                        "packed on board 2x3 failed: cell 1,1 holds 5",
                        "Provisional",
                        "Control");
        assertThat(Files.readString(out.resolve("jmh.json")))
                .contains("\"shape\" : \"board\"")
                .doesNotContain("sweepbench.assignment", System.getProperty("java.home"));
        assertThat(Files.readString(out.resolve("REPORT.md")))
                .contains("=SUM(1)\\_\\[a\\]\\&b", "disagrees with the mines", "my board.txt");
        assertThat(Files.readString(out.resolve("report.html"))).contains("=SUM(1)_[a]&amp;b");
        assertThat(Files.readString(out.resolve("results.csv"))).contains(",'=SUM(1)_[a]&b,");
        assertThat(RunFile.in(out).orElseThrow().log().counts())
                .extracting(counts -> counts.of().contender(), RunLog.Counts::opened, RunLog.Counts::writes)
                .containsExactly(Assertions.tuple("scanline", 5L, 5L), Assertions.tuple("=SUM(1)_[a]&b", 5L, 5L));
        // It reads the click, and then the 24 cells of five 3×3 blocks that are on the board. Its calls nest six deep.
        assertThat(Files.readString(out.resolve("results.csv"))).contains(",5,23,5,5,");
    }

    @Test
    void aFolderOfWallsGivesAShapeForEachFile(@TempDir Path scratch) throws IOException {
        Path boards = Files.createDirectory(folder.resolve("boards"));
        Files.writeString(boards.resolve("LICENSE"), "Free to use.");
        Files.writeString(boards.resolve("=my city.map"), "type octile\nheight 2\nwidth 3\nmap\n.@.\n@.@\n");
        Path page = folder.resolve("page.png");
        BufferedImage black = new BufferedImage(5, 4, BufferedImage.TYPE_INT_RGB);
        black.setRGB(2, 2, 0xffffff);
        ImageIO.write(black, "png", page.toFile());
        Path out = folder.resolve("out");

        Preparation prepared =
                Compare.prepare(scratch, Ran.quickly("--board", boards, "--board", page, "--strategy", "packed"));
        Compare.pretend(prepared, out);

        IntFunction<Work> works = prepared.job(prepared.plan().heats().get(0).subList(0, 2))
                .assignment()
                .works();
        assertThat(IntStream.of(0, 1).mapToObj(works)).allSatisfy(clicks -> {
            clicks.restore();
            assertThat(clicks.run()).isPositive();
            clicks.check();
        });
        assertThat(Ran.run("report", out, "--out", out).out())
                .contains("2 boards from files", "=my city.map", "page.png");
        assertThat(RunFile.in(out).orElseThrow().facts().board()).isEqualTo("=my city.map, page.png");
        assertThat(out.resolve("results.csv"))
                .content()
                .contains("LargeClick.click,packed,'=my city.map,2x3,", "LargeClick.click,packed,page.png,4x5,")
                .doesNotContain(folder.toString());
    }

    @Test
    void aForkGetsItsTimeout() throws IOException {
        Preparation prepared =
                Compare.prepare(folder, Ran.quickly("--strategy", "bfs-deque", "--shape", "open", "--timeout", 7));

        assertThat(prepared.job(prepared.plan().cases()).deadline()).hasSeconds(7);
    }

    @Test
    void aRunInWhichEveryCaseFailsReportsWhyAndFails() {
        Ran ran = Ran.withInput(
                "[[0,5]]", Ran.quickly("compare", "--board", "-", "--strategy", "packed", "--out", folder));

        assertThat(ran.status()).isEqualTo(3);
        assertThat(folder.resolve("REPORT.md")).content(UTF_8).contains("cell 0,1 holds 5");
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    @SuppressWarnings("try")
    void anotherJmhRunStopsTheRunAndFailsNoCase() throws IOException {
        Path lockFile = Path.of(System.getProperty("sweepbench.lock"));
        try (FileChannel file = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock lock = file.tryLock()) {
            Ran ran = Ran.run("compare", "--size", 64, "--out", folder);
            assertThat(ran.status()).isEqualTo(3);
            assertThat(ran.err()).containsOnlyOnce("another JMH run");
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void mistakesAreRefusedBeforeAnyRun() {
        Ran.run("compare", "--strategy", "bfs").assertRefused("'bfs'", "bfs-deque, dfs-recursive");
        Ran.run("compare", "--shape", "snake").assertRefused("snake-rows");
        Ran.run("compare", "--size", "big").assertRefused("ROWSxCOLS");
        Ran.run(Ran.quickly("compare", "--full", "--shape", "expert", "--strategy", "floor"))
                .assertRefused("no case");
        Ran.run("compare", "--reference", "bfs").assertRefused("'bfs'");
        Ran.run("compare", "--prof", "nothing").assertRefused("no such profiler");
        Ran.run(Ran.quickly("compare", "--jvm", "no such folder -Xss2m", "--out", folder))
                .assertRefused("no such folder: is neither");
        Ran.run("compare", "--full", "--classics").assertRefused("choose one");
        Ran.run("compare", "--forks", "0").assertRefused("--forks");
        Ran.run("compare", "--jvm-arg", "-XX:+NoSuchFlag", "--out", folder).assertRefused("NoSuchFlag");
        Ran.withInput("[[1,-1]]", "compare", "--board", "-").assertRefused("no hidden zero");
        Ran.run(Ran.quickly("compare", "--with", "../examples/LeetCode529.java"))
                .assertRefused("different work");
        Ran wrong = Ran.run(Ran.quickly("compare", "--with", "../examples/EveryZero.java", "--out", folder));
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(folder).isEmptyDirectory();
    }
}

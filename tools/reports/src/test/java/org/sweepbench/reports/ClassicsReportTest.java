package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Lineup;
import org.sweepbench.results.RaceKind;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.files.ResultsReader;

/** The sections that compare the classics, and a report that is cut down. */
class ClassicsReportTest extends MadeUpResults {
    @Test
    void memoryIsRankedByItsPeakAndNotByGarbage() {
        Map<String, Object> bfs = result("bfs-deque", "open", 64, 1, 1);
        bfs.put(
                "secondaryMetrics",
                Map.of("gc.alloc.rate.norm", Map.of("score", 4e8), "gc.share", Map.of("score", 0.02)));
        Path run = withCounts(
                run("run", "1", null, bfs, result("dfs-recursive", "open", 64, 3, 3)),
                counts("bfs-deque", "open", 64, 9, 250_000),
                counts("dfs-recursive", "open", 64, 4000, 900_000_000));

        assertThat(report(run))
                .contains(
                        "BFS needs 250 kB and recursion needs 900 MB",
                        "| bfs-deque | 1.00 ms | 1× | 250 kB | 400 MB | 2% |",
                        "charts/classics.svg");
        assertThat(column("peak_bytes")).containsExactly("250000", "900000000");
        assertThat(column("gc_share")).containsExactly("0.02", "");
    }

    @Test
    void theTradeOffNamesEachWinnerAndMarksTiesAndOverflows() {
        Path run = run(
                "run",
                "1",
                null,
                result("bfs-deque", "open", 500, 10, 10.1),
                result("dfs-recursive", "open", 500, 30, 30.1),
                result("dfs-stack", "open", 500, 20, 20.1),
                result("bfs-deque", "density-0", 10, 4, 4.01),
                result("dfs-recursive", "density-0", 10, 2, 2.01),
                result("dfs-stack", "density-0", 10, 5, 5.01),
                result("bfs-deque", "density-0", 100, 4, 4.1),
                result("dfs-recursive", "density-0", 100, 9, 9.1),
                result("dfs-stack", "density-0", 100, 4.01, 4.1));
        withCounts(
                run,
                counts("dfs-recursive", "density-0", 10, 100, 1),
                counts("dfs-recursive", "density-0", 100, 10_000, 1));
        with("overflowSide", 80, run);

        assertThat(report(run))
                .contains(
                        "| BFS | on open 500×500: 2.0 times faster than the stack",
                        "| recursion | on density-0 10×10: 2.0 times faster",
                        "no win for the stack");
        assertThat(chart("trade-off")).containsPattern(">\\s*recursion\\s*<").contains("BFS or", "the stack *");
    }

    @Test
    void algorithmsAreRankedByTheirBestSpellingsAndOnlyWhereEveryJvmAgrees() {
        Map<String, List<Double>> millis = new TreeMap<>(Map.of(
                "BfsByA",
                List.of(10.0, 10.0),
                "BfsByB",
                List.of(30.0, 30.0),
                "StackByA",
                List.of(5.0, 10.0),
                "StackByB",
                List.of(40.0, 40.0),
                "UnionFindByA",
                List.of(2.0, 2.0)));
        List<Object> results = new ArrayList<>();
        millis.forEach((name, times) -> results.addAll(List.of(
                result(name, "open", 64, times.get(0), times.get(0)),
                on("JDK 99", result(name, "open", 64, times.get(1), times.get(1))))));
        assertThat(report(file("a.json", results.toArray())))
                .contains(
                        "on both JVMs:** Union-find is ahead of the stack and BFS.",
                        "does not rank the stack against BFS",
                        "| the stack | 5.00 ms to 40.0 ms | 10.0 ms to 40.0 ms |")
                .doesNotContain("The stack is ahead");
    }

    @Test
    void theJarsPeaksJoinItsTimesAndAreNotTakenForTimes() {
        Map<String, Object> peak = as(Benchmark.PEAK_MEMORY, result("dfs-stack", "open", 64, 999));
        peak.putAll(Map.of(
                "mode",
                "ss",
                "jvmArgs",
                List.of("-XX:+UseSerialGC"),
                "secondaryMetrics",
                Map.of("peak", Map.of("score", 6.29e6))));
        assertThat(report(file("a.json", peak, result("dfs-stack", "open", 64, 2, 2))))
                .contains("| dfs-stack | 6.29 MB |")
                .doesNotContain("Part 1", "999", "Provisional");
        assertThat(report(file("a.json", peak))).contains("| dfs-stack | 6.29 MB |");
        assertThat(column("peak_bytes")).containsExactly("6290000");
    }

    @Test
    void anExperimentComparesTimesForEachCell() {
        Map<String, Object> many = as(new Benchmark("Causes.manyBoards"), result("scanline", "scattered", 30, 8, 8));
        Map<String, Object> one = as(new Benchmark("Causes.oneBoard"), result("scanline", "scattered", 30, 4, 4));
        for (var side : Map.of(8, many, 4, one).entrySet()) {
            side.getValue().put("primaryMetric", Map.of("scoreUnit", "ms/op", "score", side.getKey()));
            side.getValue()
                    .put(
                            "secondaryMetrics",
                            Map.of("perCell", Map.of("scoreUnit", "ms/op", "score", side.getKey() == 8 ? 0.08 : 0.02)));
        }

        assertThat(report(file("a.json", many, one)))
                .contains("| unchanged | changed | speed against unchanged |", "| 80.0 µs | 20.0 µs | 4.00× |");
    }

    @Test
    void anExperimentWithARivalNamesItsColumnsForTheTwo() {
        assertThat(report(file(
                        "a.json",
                        as(new Benchmark("FallingWalls.unionFind"), result("union-find", "open", 50, 8, 8)),
                        as(new Benchmark("FallingWalls.search"), result("search", "open", 50, 4, 4)))))
                .contains("| union-find | search | speed against union-find |");
    }

    @Test
    void otherJvmsShareOneReportThatSaysWhereTheOrderChanges() {
        Object bfs = result("bfs-deque", "open", 64, 10, 10.1);
        Object stack = result("dfs-stack", "open", 64, 20, 20.1);
        Object otherBfs = on("JDK 99", result("bfs-deque", "open", 64, 9, 9.1));

        assertThat(report(file("a.json", bfs, stack, otherBfs, on("JDK 99", result("dfs-stack", "open", 64, 3, 3.03)))))
                .contains(
                        "**The order changes:** bfs-deque is ahead of dfs-stack on JDK 17; dfs-stack is ahead of bfs-deque on JDK 99.",
                        "| dfs-stack | 20.1 ms, 0.501×")
                .doesNotContain("Part 1");
        assertThat(column("jvm"))
                .containsExactly("unknown JVM 17", "unknown JVM 17", "unknown JVM 99", "unknown JVM 99");
        assertThat(report(
                        file("a.json", bfs, stack, otherBfs, on("JDK 99", result("dfs-stack", "open", 64, 8.9, 9.1)))))
                .contains("only on some JVMs:** bfs-deque is ahead of dfs-stack on JDK 17.");
        assertThat(report(
                        file("a.json", bfs, stack, otherBfs, on("JDK 99", result("dfs-stack", "open", 64, 30, 30.3)))))
                .contains("The order holds");
        Object level = result("dfs-stack", "open", 64, 10, 10.1);
        assertThat(report(file("a.json", bfs, level, otherBfs, on("JDK 99", result("dfs-stack", "open", 64, 3, 3.03)))))
                .contains("only on some JVMs:** dfs-stack is ahead of bfs-deque on JDK 99.");
    }

    @Test
    void aReportIsCutDownToTheNamedContendersAndShapes() {
        Path all = file(
                "a.json",
                result("bfs-deque", "open", 64, 1, 1),
                result("scanline", "open", 64, 1, 1),
                result("bitboard", "open", 64, 1, 1),
                result("scanline", "comb", 64, 1, 1));

        cut(all, List.of("bfs-deque", "scanline"), List.of("open"));
        assertThat(markdown()).contains("scanline", "This report is filtered").doesNotContain("bitboard", "comb");
        assertThat(column("strategy")).containsExactly("bfs-deque", "scanline");
        cut(all, List.of("bitboard", "scanline"), List.of("open"));
        assertThat(markdown()).doesNotContain("bfs-deque");
        assertRefused(() -> cut(all, List.of("bfs"), List.of()), "--strategy 'bfs'", "bfs-deque, scanline");
        assertRefused(() -> cut(all, List.of("bitboard"), List.of("comb")), "none of those");
    }

    /** Whatever a filter leaves of a real full run, each of its clicks stays in a race that shows it, and one race is the main one. */
    @Test
    void noFilterLosesACaseThatItKeeps() {
        Results whole = ResultsReader.read(List.of(Path.of("../../results")), warnings::add)
                .get(0);
        for (Function<Case, Object> key : List.<Function<Case, Object>>of(Case::shape, Case::contender, Case::size)) {
            for (List<Case> kept : Case.by(key, whole.cases()).values()) {
                List<Lineup> races = whole.only(Set.copyOf(kept)::contains).races();
                assertThat(races.stream()
                                .filter(race -> race.kind() != RaceKind.CLASSICS)
                                .flatMap(race -> race.cases().stream())
                                .collect(Collectors.toSet()))
                        .containsAll(kept);
                assertThat(races.stream().anyMatch(race -> race.kind() == RaceKind.MAIN))
                        .isEqualTo(kept.stream().anyMatch(of -> of.task().is(Benchmark.LARGE_CLICK)));
            }
        }
    }

    @Test
    void aLayoutOfOnesOwnIsRankedButNotAdvised() {
        Path run = run(
                "run",
                "1",
                null,
                result("bfs-deque", "open", 64, 9, 9),
                result("dfs-stack", "open", 64, 20, 20),
                result("Flat", "open", 64, 1, 1));
        with("ownLayouts", List.of("Flat"), run);

        assertThat(report(run)).contains("use bfs-deque.", "| Flat | 1.00 ms |", "Flat has a layout of its own");
    }

    @Test
    void everyTableHasACaptionThatStaysText() {
        report(file(
                "a.json",
                IntStream.range(0, 12)
                        .mapToObj(i -> result("S" + i, "<b>*x*", 64, 1, 2))
                        .toArray()));

        assertThat(html())
                .contains("<details><summary>", "<table><caption>")
                .doesNotContainPattern("<table>(?!<caption>)")
                .doesNotContain("<b>", "<em>");
    }

    private void cut(Path file, List<String> contenders, List<String> shapes) {
        draftOf(new Report.View(null, contenders, shapes), null, file);
    }

    private static Object on(String jvm, Map<String, Object> result) {
        Map<Object, Object> params = new HashMap<>((Map<?, ?>) result.get("params"));
        params.put("jvm", jvm);
        result.putAll(Map.of("params", params, "jdkVersion", "99"));
        return result;
    }

    private static RunLog.Counts counts(String contender, String shape, int side, long held, long peak) {
        return new RunLog.Counts(
                new Task(Benchmark.LARGE_CLICK, shape, new Size(side, side)).by(contender),
                1L,
                9L,
                1L,
                held,
                null,
                peak);
    }

    private static Path withCounts(Path run, RunLog.Counts... counts) {
        return with("counts", counts, run);
    }
}

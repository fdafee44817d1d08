package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.board.Shape;
import org.sweepbench.results.Benchmark;

class ReportTest extends MadeUpResults {
    /** The logarithms' errors are 0.0580 each, so the interval is 10 × exp(±2.776 × 0.0820) on four degrees of freedom. */
    @Test
    void ratiosHaveIntervalsFromForkMeansAndNoiseRanksNothing() {
        String report = report(file(
                "a.json",
                result("bfs-deque", "open", 64, 90, 100, 110),
                result("scanline", "open", 64, 9, 10, 11),
                result("bitboard", "open", 64, 6, 10, 14)));
        assertThat(report)
                .contains(
                        "10.0× (7.96–12.6)",
                        "use bitboard.",
                        "not shown to be ahead of scanline",
                        "10.0 ms ±99% †",
                        "2.50 kB")
                .doesNotContain("Provisional");
    }

    @Test
    void aHugeGapInTooMuchNoiseIsUnclearAndNoTie() {
        String report =
                report(file("a.json", result("bfs-deque", "open", 64, 150, 530), result("scanline", "open", 64, 5, 6)));
        assertThat(report)
                .containsSubsequence("**This run is too noisy", "## ")
                .contains("unclear: 51.5× (rough)", "use scanline.")
                .doesNotContain("tie:", "51.5× (0");
    }

    /** The judge takes no pair to be steadier than the race's average pair, which one wild contender can spoil. */
    @Test
    void aGapThatOnlyItsOwnIntervalShowsIsUnconfirmedAndNotUnclear() {
        Object bfs = result("bfs-deque", "open", 64, 10, 10.1, 10.2);
        Object steady = result("adaptive", "open", 64, 20, 20.2, 20.4);

        assertThat(report(file("a.json", bfs, steady, result("scanline", "open", 64, 2, 10, 50))))
                .contains("| unconfirmed: 0.500× (0.489–0.511) |", "**unconfirmed**: ", "unclear: 1.01× (rough)");
        assertThat(report(file("a.json", bfs, steady))).contains("| 0.500× (0.489–0.511) |");
    }

    @Test
    void aSimplerStrategyIsAdvisedOnlyIfItIsShownToBeClose() {
        Object fastest = result("adaptive", "open", 64, 10, 10.1, 9.9);

        assertThat(report(file("a.json", fastest, result("scanline", "open", 64, 10.4, 10.5, 10.6))))
                .contains("use scanline.** It is the simplest of those that are level with adaptive.");
        assertThat(report(file("a.json", fastest, result("scanline", "open", 64, 9, 10.5, 12))))
                .contains("use adaptive.", "not shown to be ahead of scanline");
    }

    @Test
    void aSolutionIsAdvisedAlsoWhereItRanAtASizeOfItsOwn() {
        assertThat(report(file(
                        "a.json",
                        result("bfs-deque", "open", 64, 9, 9),
                        result("scanline", "open", 64, 3, 3),
                        result("bfs-deque", "open", 8, 5, 5),
                        result("Mine", "open", 8, 2, 2))))
                .contains("| one click, open 8×8 | Mine |");
    }

    @ParameterizedTest
    @CsvSource({"1000, , adaptive", "4000, 0, adaptive", "4000, 1, parallel"})
    void whereParallelStartsNoThreadItIsCalledAdaptive(int size, Double threads, String advised) {
        Map<String, Object> parallel = result("parallel", "open", size, 5, 5);
        if (threads != null) {
            parallel.put("secondaryMetrics", Map.of("threads", Map.of("score", threads)));
        }

        String report = report(file("a.json", result("adaptive", "open", size, 9, 9), parallel));

        assertThat(report).contains("| one click, open " + size + "×" + size + " | " + advised + " |");
        assertThat(report.contains("parallel starts no thread here, so it is adaptive."))
                .isEqualTo(advised.equals("adaptive"));
    }

    @Test
    void aCaseHasOneTimeEverywhereAndIsMarkedIfItNeverSettled() {
        Map<String, Object> restless = result("adaptive", "open", 64, 10, 40);
        restless.put("secondaryMetrics", Map.of("unsettled", Map.of("score", 1)));
        Path results = file("a.json", restless);

        assertThat(report(results))
                .contains("| adaptive | 25.0 ms |", "25.0 ms † ‡", "**Not settled.**")
                .doesNotContain("20.0 ms");
        assertThat(terminalText(results)).contains("25.0 ms ~");
        assertThat(column("unsettled")).containsExactly("true");
    }

    @Test
    void theAnswerFollowsTheData() {
        String report = report(file(
                "a.json",
                result("bfs-deque", "open", 64, 1),
                result("adaptive", "open", 64, 4),
                result("scanline", "open", 64, "NaN")));
        assertThat(report)
                .contains("gives no advice", "| adaptive | 4.00 ms | 0.250× |", "Provisional", "an unknown machine")
                .doesNotContain("tie:", "| scanline");
    }

    @Test
    void eachSizeThatEveryStrategyRanHasItsOwnAnswer() {
        String report = report(file(
                "a.json",
                result("bfs-deque", "open", 8, 1, 1),
                result("adaptive", "open", 8, 2, 2),
                result("bfs-deque", "open", 64, 30, 30),
                result("adaptive", "open", 64, 3, 3),
                result("bfs-deque", "open", 99, 50, 50)));
        assertThat(report)
                .contains("| one click, open 8×8 | bfs-deque |", "| one click, open 64×64 | adaptive |")
                .doesNotContain("one click, open 99×99");
        assertThat(column("mean_speedup_vs_bfs_deque")).containsExactly("", "", "1", "10", "");
    }

    @Test
    void theAnswerForEveryOpeningCountsTheSetUp() {
        String report = report(file(
                "a.json",
                as(Benchmark.SET_UP, result("bfs-deque", "expert", 64, 1, 1)),
                as(Benchmark.SET_UP, result("union-find", "expert", 64, 12, 12)),
                as(Benchmark.EVERY_CLICK, result("bfs-deque", "expert", 64, 6, 6)),
                as(Benchmark.EVERY_CLICK, result("union-find", "expert", 64, 3, 3))));
        assertThat(report)
                .contains("| every opening, with set-up, expert 64×64 | bfs-deque |  |  | 7.00 ms |", "| 15.0 ms");
    }

    @Test
    void theClassicsAreRankedOnlyWhereTheRunResolvesThem() {
        assertThat(report(file(
                        "a.json",
                        result("bfs-deque", "open", 64, 10.9, 11, 11.1),
                        result("dfs-stack", "open", 64, 5, 5.1, 5.1),
                        result("union-find", "open", 64, 5, 5.1, 5.2),
                        result("dfs-recursive", "open", 64, 30, 31, 32))))
                .contains(
                        "the stack and union-find are level.** BFS is 2.2 times slower than the stack. Recursion is 6.1 times slower than the stack.",
                        "| bfs-deque | 11.0 ms | 1× |");
    }

    @Test
    void everyContenderAndShapeIsExplainedOnce() {
        String report = report(file(
                "a.json",
                Contenders.all().stream()
                        .flatMap(contender -> Shape.names().stream().map(shape -> result(contender, shape, 64, 1, 2)))
                        .toArray()));
        Stream.concat(Contenders.all().stream(), Shape.names().stream())
                .forEach(word -> assertThat(report).containsOnlyOnce("**" + word + "**: "));
    }

    @Test
    void everyLinkHasItsHeading() {
        report(file(
                "a.json",
                Stream.of(Benchmark.EXPERT_BOARDS, Benchmark.EVERY_CLICK)
                        .flatMap(benchmark -> Stream.of("bfs-deque", "adaptive")
                                .map(name -> as(benchmark, result(name, "expert", 64, 1, 2))))
                        .toArray()));

        String html = html();
        assertThat(Pattern.compile("href=\"#([^\"]+)").matcher(html).results())
                .hasSizeGreaterThan(3)
                .allMatch(link -> html.contains("id=\"" + link.group(1) + "\""));
    }

    @Test
    void aNoisyBaselineIsFlaggedAmongTheRatios() {
        assertThat(report(file(
                        "a.json",
                        result("bfs-deque", "open", 64, 70, 100, 130),
                        result("bfs-deque", "comb", 64, 1, 1, 1))))
                .contains("1× †");
    }

    @Test
    void sampledTimesKeepTheirForksAndOtherModesAreNotTakenForMore() {
        Map<String, Object> sampled = result("adaptive", "open", 64);
        List<?> histogram = List.of(List.of(List.of(1, 3), List.of(5, 1)));
        sampled.put("mode", "sample");
        sampled.put("primaryMetric", Map.of("scoreUnit", "ms/op", "rawDataHistogram", List.of(histogram, histogram)));
        Map<String, Object> once = result("adaptive", "open", 64, 50);
        once.put("mode", "ss");
        report(file("a.json", sampled, once));
        assertThat(column("fork_means_ns")).containsExactly("2000000 2000000", "50000000");
    }

    @Test
    void anEarlierReportsChartsGoAndOtherFilesStay() throws IOException {
        publish(false, file("a.json", result("adaptive", "open", 10, 1), result("adaptive", "open", 20, 4)));
        Files.writeString(folder.resolve("out/charts/mine.svg"), "");
        assertThat(folder.resolve("out/charts/size-open.svg")).exists();
        publish(false, file("a.json", result("adaptive", "open", 10, 1)));
        assertThat(folder.resolve("out/charts").toFile().list())
                .containsExactlyInAnyOrder("click.svg", "summary.svg", "shapes.svg", "shape-open.svg", "mine.svg");
    }

    @Test
    void aUsersRowStaysTextAndKeepsItsColourInEveryChart() {
        report(file("a.json", result("<b>&A", "open", 64, 1), result("B", "open", 64, 2), result("B", "open", 32, 1)));
        assertThat(chart("summary")).contains("&lt;b&gt;&amp;A").doesNotContain("<b>");
        List<String> coloursOfB = Stream.of("238,119,51", "204,51,17", "238,51,119", "51,187,238", "0,153,136")
                .filter(spare -> chart("size-open").contains("rgb(" + spare + ")"))
                .toList();
        assertThat(coloursOfB).hasSize(1);
        assertThat(chart("summary")).contains("rgb(" + coloursOfB.get(0) + ")");
    }

    @Test
    void theExponentIsFittedAgainstCells() {
        String report = report(file(
                "a.json",
                result("adaptive", "open", 10, 1),
                result("adaptive", "open", 20, 4),
                result("dfs-stack", "open", 10, 1),
                result("dfs-stack", "open", 20, 16)));
        assertThat(report).contains("| adaptive | 1.00 |", "| dfs-stack | 2.00 |");
        assertThat(column("size_exponent")).containsExactly("1.0000", "1.0000", "2.0000", "2.0000");
    }

    @Test
    void eachDensityHasItsRatio() {
        assertThat(report(file(
                        "a.json",
                        result("bfs-deque", "density-5", 64, 8, 8),
                        result("adaptive", "density-5", 64, 2, 2),
                        result("bfs-deque", "density-11", 64, 3, 3),
                        result("adaptive", "density-11", 64, 6, 6))))
                .contains("| density-5 64×64 | 8.00 ms ±0% | 4.00×", "| density-11 64×64 | 3.00 ms ±0% | 0.500×");
    }

    @Test
    void theSameInputGivesTheSameBytes() {
        Path input = file("a.json", result("bfs-deque", "open", 64, 5, 6), result("adaptive", "open", 64, 1, 2));
        report(input);
        String first = html();
        report(input);
        assertThat(html()).isEqualTo(first);
        assertThat(first).contains("data:image/svg+xml").doesNotContain("charts/", "http:", "https:");
        assertThat(chart("summary")).doesNotContainPattern("\\.\\d{6}");
    }
}

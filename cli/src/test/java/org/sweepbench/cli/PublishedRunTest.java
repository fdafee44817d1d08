package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;

/**
 * The README, the docs and the committed report all come from the raw results in {@code results/}. For each doc, a file in
 * {@code figures/} has the phrases that hold its figures, with each figure given as the address of a cell of the report.
 * After a line {@code # huge}, the cells are those of the report in {@code results/huge/}.
 */
class PublishedRunTest {
    private static final Path RESULTS = Path.of("../results");
    private static final Pattern FIGURE = Pattern.compile("\\d[\\d.,]*(×(?!\\d)| (ns|µs|ms|s|B|kB|MB|GB)\\b)");
    private static final Pattern CHART_TEXT = Pattern.compile("<text[^>]*>\\s*([^<]+?)\\s*<");

    /** A chart is compared by its labels, since a coordinate may round differently on another processor. */
    @Test
    void theCommittedReportIsWhatTheRawResultsGive(@TempDir Path fresh) throws IOException {
        assertThat(Ran.run("report", RESULTS, "--out", fresh).status()).isZero();
        assertThat(Files.readString(RESULTS.resolve("REPORT.md")))
                .isEqualTo(Files.readString(fresh.resolve("REPORT.md")));
        for (String chart : List.of("charts/classics.svg", "charts/summary.svg", "charts/ladder.svg")) {
            assertThat(labels(RESULTS.resolve(chart))).isNotEmpty().isEqualTo(labels(fresh.resolve(chart)));
        }
        assertThat(labels(fresh.resolve("charts/ladder.svg")))
                .filteredOn(label -> label.startsWith("Rung"))
                .hasSize(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/trade-offs.md", "docs/benchmarks.md"})
    void everyFigureIsTheReportsForThatContender(String doc) throws IOException {
        // The rows on the first release have a test of their own.
        String text = text(doc).replaceAll("against the first release's (\\| [^|]+){3}", "");
        assertThat(faults(text, phrases(doc))).isEmpty();
    }

    @Test
    void aFigureThatIsChangedOrMovedOrAddedIsFound() throws IOException {
        String readme = text("README.md");
        List<String> phrases = phrases("README.md");
        assertThat(FIGURE.matcher(readme).results()).hasSizeGreaterThan(10).allSatisfy(figure -> {
            String changed =
                    new StringBuilder(readme).insert(figure.start(), '1').toString();
            assertThat(faults(changed, phrases)).as(figure.group()).isNotEmpty();
        });
        String swapped = readme.replace("`dfs-stack`", "\0")
                .replace("`union-find`", "`dfs-stack`")
                .replace("\0", "`union-find`");
        assertThat(faults(swapped, phrases)).isNotEmpty();
        assertThat(faults(readme + " `scanline` takes 5.00 ms.", phrases)).containsExactly("from no cell: 5.00 ms");
    }

    @Test
    void theDocsNameTheRunsMachineAndWhereRecursionOverflowed() throws IOException {
        Results published = Results.read(List.of(RESULTS), warning -> {}).get(0);
        RunFacts.Machine machine = published.setting().machine();
        int side = published.overflowSide().orElseThrow();
        assertThat(text("README.md")).contains(machine.cores() + "-core " + machine.cpu());
        for (String doc : List.of("README.md", "docs/trade-offs.md")) {
            assertThat(Pattern.compile("overflows on an open (\\S+)")
                            .matcher(text(doc))
                            .results())
                    .isNotEmpty()
                    .allMatch(found -> found.group(1).equals(side + "×" + side));
        }
    }

    /** The log has ratios of time, and the doc ratios of speed. */
    @ParameterizedTest
    @ValueSource(strings = {"adaptive", "packed"})
    void theGainsOnTheFirstReleaseAreThoseOfItsDuels(String contender) throws IOException {
        DoubleSummaryStatistics logs = Files.readAllLines(RESULTS.resolve("first-release.log")).stream()
                .filter(line -> line.matches(contender + " \\S+ 4096 .*"))
                .mapToDouble(line -> -Math.log(Ran.parse(line.substring(line.indexOf('{')))
                        .get("ratio")
                        .asDouble()))
                .summaryStatistics();
        assertThat(logs.getCount()).isEqualTo(6);
        assertThat(text("docs/benchmarks.md"))
                .containsPattern(String.format(
                        Locale.ROOT,
                        "`%s` against the first release's \\|[^|]*\\| %.2f× \\| %.2f× \\|",
                        contender,
                        Math.exp(logs.getAverage()),
                        Math.exp(logs.getMin())));
    }

    private static List<String> faults(String doc, List<String> phrases) {
        List<String> faults = new ArrayList<>();
        String rest = doc;
        for (String phrase : phrases) {
            if (!doc.contains(phrase)) {
                faults.add("should say: " + phrase);
            }
            rest = rest.replace(phrase, "");
        }
        FIGURE.matcher(rest).results().map(MatchResult::group).forEach(figure -> faults.add("from no cell: " + figure));
        return faults;
    }

    private static List<String> phrases(String doc) throws IOException {
        String name = Path.of(doc).getFileName().toString().replace(".md", ".txt");
        ReportTables tables = tablesIn(RESULTS);
        List<String> phrases = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/figures", name))) {
            if (line.startsWith("# ")) {
                tables = tablesIn(RESULTS.resolve(line.substring(2)));
            } else {
                phrases.add(tables.fill(line));
            }
        }
        return phrases;
    }

    private static ReportTables tablesIn(Path folder) throws IOException {
        return new ReportTables(Files.readString(folder.resolve("REPORT.md")));
    }

    /** A doc as it reads: on one line, with no bold and no link's target. */
    private static String text(String doc) throws IOException {
        return Files.readString(Path.of("..", doc))
                .replaceAll("\\[([^\\[\\]]*)]\\([^)]*\\)", "$1")
                .replace("**", "")
                .replaceAll("\\s+", " ");
    }

    private static List<String> labels(Path chart) throws IOException {
        return CHART_TEXT
                .matcher(Files.readString(chart))
                .results()
                .map(label -> label.group(1))
                .toList();
    }
}

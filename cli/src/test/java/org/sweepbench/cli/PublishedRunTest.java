package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.reports.Report;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunFacts;

/** The README, the docs and the committed report all come from the raw results in {@code results/}. */
class PublishedRunTest {
    private static final Path RESULTS = Path.of("../results");
    private static final Pattern BOLD_FIGURE = Pattern.compile("\\*\\*(\\d[^*]*)\\*\\*");
    private static final Pattern CHART_TEXT = Pattern.compile("<text[^>]*>\\s*([^<]+?)\\s*<");

    @Test
    void theReadmeHasItsHeadlineChartAndMachine() throws IOException {
        Results published = Results.read(List.of(RESULTS), warning -> {}).get(0);
        RunFacts.Machine machine = published.setting().machine();
        assertThat(Files.readString(Path.of("../README.md")))
                .contains(Report.headline(published), "(results/charts/summary.svg)")
                .containsIgnoringWhitespaces(machine.cores() + "-core " + machine.cpu());
    }

    /** A chart is compared by its labels, since a coordinate may round differently on another processor. */
    @Test
    void theCommittedReportIsWhatTheyGive(@TempDir Path fresh) throws IOException {
        assertThat(Ran.run("report", RESULTS, "--out", fresh).status()).isZero();
        assertThat(Files.readString(RESULTS.resolve("REPORT.md")))
                .isEqualTo(Files.readString(fresh.resolve("REPORT.md")));
        assertThat(summaryLabels(RESULTS)).contains("adaptive").isEqualTo(summaryLabels(fresh));
    }

    /** The docs set a published figure in bold, so that it cannot outlive a new run unnoticed. */
    @ParameterizedTest
    @CsvSource({
        "trade-offs.md, REPORT.md ladder/REPORT.md",
        "benchmarks.md, REPORT.md huge/REPORT.md targets/peers/REPORT.md targets/floor/REPORT.md"
                + " targets/small-clicks/REPORT.md targets/thin-fields/REPORT.md targets/density/REPORT.md"
    })
    void everyBoldFigureIsInItsReport(String doc, String sources) throws IOException {
        StringBuilder reports = new StringBuilder();
        for (String source : sources.split(" ", -1)) {
            reports.append(Files.readString(RESULTS.resolve(source)));
        }
        assertThat(BOLD_FIGURE
                        .matcher(Files.readString(Path.of("../docs", doc)))
                        .results())
                .map(figure -> figure.group(1))
                .isNotEmpty()
                .allMatch(figure -> Pattern.compile("(?<![\\d.,])" + Pattern.quote(figure) + "(?![\\d,])")
                        .matcher(reports)
                        .find());
    }

    private static List<String> summaryLabels(Path folder) throws IOException {
        return CHART_TEXT
                .matcher(Files.readString(folder.resolve("charts/summary.svg")))
                .results()
                .map(label -> label.group(1))
                .toList();
    }
}

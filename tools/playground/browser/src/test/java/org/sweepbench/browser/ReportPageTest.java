package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.awt.Color;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripperByArea;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportPageTest extends InChromium {
    /** Each chart in the form that the page shows, as an SVG element that can be measured. */
    private static final String CHARTS = """
            [...document.querySelectorAll('picture img')].map(image => {
              const bytes = Uint8Array.from(atob(image.currentSrc.split(',')[1]), letter => letter.charCodeAt(0));
              return new DOMParser().parseFromString(new TextDecoder().decode(bytes), 'image/svg+xml').documentElement;
            })""";

    @TempDir
    static Path reports;

    @BeforeAll
    static void writeTheReports() throws Exception {
        sweepbench("report", "../../../results", "--out", reports.resolve("published"));
        Path crowded = Files.writeString(reports.resolve("crowded.json"), manyBoardsWithLongNames());
        sweepbench("report", crowded, "--out", reports.resolve("crowded"));
    }

    private static String manyBoardsWithLongNames() {
        StringJoiner results = new StringJoiner(",", "[", "]");
        List<String> contenders = List.of("bfs-deque", "adaptive", "MyBreadthFirstSearchWithAVeryLongClassName");
        for (int board = 1; board <= 14; board++) {
            for (String contender : contenders) {
                int micros = board * board * contender.length();
                results.add("""
                        {"benchmark": "org.sweepbench.bench.LargeClick.click", "mode": "avgt", "jdkVersion": "17",
                         "params": {"strategy": "%s", "shape": "scan_of_a_page_from_the_archive_%s.png", "size": "64"},
                         "primaryMetric": {"scoreUnit": "us/op", "rawData": [[%s.1], [%<s.4], [%<s.9]]}}""".formatted(contender, board, micros));
            }
        }
        return results.toString();
    }

    @ParameterizedTest
    @CsvSource({"1280, LIGHT", "1024, DARK", "390, LIGHT", "390, DARK"})
    void itReadsAtEachWidthInEachTheme(int width, ColorScheme theme) throws IOException {
        page.setViewportSize(width, 1600);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        open("published");
        assertThat(page.locator("h2").first().textContent()).isEqualTo("The classic algorithms");
        screenshot("report-" + width + "-" + theme);

        // A chart that is shrunk to fit has letters too small to read.
        assertThat(
                        (List<?>)
                                page.evaluate(
                                        "[...document.querySelectorAll('picture img')].map(image => Math.round(100 * image.width / image.naturalWidth))"))
                .hasSizeGreaterThanOrEqualTo(2)
                .allMatch(percent -> (Integer) percent >= 85);
        Locator chart = page.locator("picture img").first();
        Color paper = new Color(
                ImageIO.read(new ByteArrayInputStream(chart.screenshot())).getRGB(8, 8));
        assertThat(paper).as("the colours are those of the light theme").isEqualTo(Color.WHITE);
        assertThat(page.locator("table:not(:has(caption))").count()).isZero();

        assertThat(page.evaluate("getComputedStyle(document.querySelector('td + td'), '::before').content"))
                .isEqualTo(width < 900 ? "\"mean time\"" : "none");
        assertThat(page.locator("th:text-is('rung')").isVisible()).isTrue();
        assertThat(page.locator("details table").first().isVisible()).isFalse();
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)");
        assertNoSidewaysScrolling();

        page.locator("a", new Page.LocatorOptions().setHasText("One small click"))
                .click();
        assertThat(page.locator("#one-small-click").boundingBox().y).isBetween(-1.0, 5.0);
    }

    @ParameterizedTest
    @CsvSource({"published, 320", "crowded, 320", "published, 1280", "crowded, 1280"})
    void noValueOrLabelIsCut(String report, int width) {
        page.setViewportSize(width, 1600);
        open(report);
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)");
        screenshot("report-" + report + "-" + width);

        assertNoSidewaysScrolling();
        // Only on a wide screen may a table scroll by itself.
        assertThat(texts("[...document.querySelectorAll('" + (width < 900 ? "table, td" : "td") + "')]"
                        + ".filter(box => box.scrollWidth > box.clientWidth).map(box => box.textContent)"))
                .isEmpty();
        assertThat(texts(CHARTS + """
                        .flatMap(chart => {
                          const paper = document.body.appendChild(chart).getBoundingClientRect();
                          return [...chart.querySelectorAll('text')].filter(label => {
                            const { left, top, right, bottom } = label.getBoundingClientRect();
                            return right > left && (label.closest('[clip-path]') || label.textContent.includes('..')
                              || left < paper.left || top < paper.top || right > paper.right || bottom > paper.bottom);
                          });
                        }).map(label => label.textContent.trim())"""))
                .as("labels that are clipped, or reach past their chart's edge")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "published, A4, false",
        "published, A4, true",
        "published, Letter, false",
        "published, Letter, true",
        "crowded, A4, false",
        "crowded, Letter, true"
    })
    void everyTableAndChartIsPrintedWhole(String report, String paper, boolean sideways) throws IOException {
        open(report);
        Path file = Path.of("target", "screenshots", report + "-" + paper + (sideways ? "-sideways" : "") + ".pdf");
        List<String> sheets = sheetsOf(page.pdf(
                new Page.PdfOptions().setFormat(paper).setLandscape(sideways).setPath(file)));

        // A table of ten columns or more has no header on paper: each value stands under its own title.
        List<String> cells = texts("""
                [...document.querySelectorAll('caption, th, td')].flatMap(cell =>
                  !cell.closest('table').querySelector('th:nth-child(10)') || !cell.cellIndex ? [cell.textContent]
                  : cell.matches('td:not(:empty)') ? [cell.dataset.title + cell.textContent] : [])""");
        assertThat(cells).hasSizeGreaterThan(100);
        assertThat(firstMissing(cells, String.join("", sheets))).isEmpty();

        List<String> charts = texts(
                CHARTS + ".map(chart => [...chart.querySelectorAll('text')].map(label => label.textContent).join(''))");
        assertThat(charts)
                .isNotEmpty()
                .allSatisfy(labels -> assertThat(sheets).as(labels).anyMatch(sheet -> sheet.contains(letters(labels))));
    }

    private void open(String report) {
        page.navigate(reports.resolve(report).resolve("report.html").toUri().toString());
    }

    private List<String> texts(String script) {
        return ((List<?>) page.evaluate(script)).stream().map(String::valueOf).toList();
    }

    /** The letters on each sheet, but for any that lie beyond its edges. */
    private static List<String> sheetsOf(byte[] pdf) throws IOException {
        List<String> sheets = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            for (PDPage sheet : document.getPages()) {
                PDFTextStripperByArea reader = new PDFTextStripperByArea();
                reader.setSuppressDuplicateOverlappingText(false);
                reader.addRegion("sheet", sheet.getMediaBox().toGeneralPath().getBounds2D());
                reader.extractRegions(sheet);
                sheets.add(letters(reader.getTextForRegion("sheet")));
            }
        }
        return sheets;
    }

    /** They must come in order, so that a cell is not taken for its like in another table. */
    private static Optional<String> firstMissing(List<String> cells, String printed) {
        int place = 0;
        for (String cell : cells) {
            place = printed.indexOf(letters(cell), place);
            if (place < 0) {
                return Optional.of(cell);
            }
            place += letters(cell).length();
        }
        return Optional.empty();
    }

    /** Printing breaks lines, and joins some letters into one. */
    private static String letters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("\\s", "");
    }
}

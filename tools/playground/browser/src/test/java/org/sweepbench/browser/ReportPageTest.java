package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.awt.Color;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportPageTest extends InChromium {
    @TempDir
    static Path report;

    @BeforeAll
    static void writeThePublishedReport() throws Exception {
        sweepbench("report", "../../../results", "--out", report);
    }

    @ParameterizedTest
    @CsvSource({"1280, LIGHT", "1024, DARK", "390, LIGHT", "390, DARK"})
    void itReadsAtEachWidthInEachTheme(int width, ColorScheme theme) throws IOException {
        page.setViewportSize(width, 1600);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        page.navigate(report.resolve("report.html").toUri().toString());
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
        assertThat(page.locator("th:text('one small click, prepared')").isVisible())
                .isTrue();
        assertThat(page.locator("details table").first().isVisible()).isFalse();
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)");
        assertNoSidewaysScrolling();

        page.locator("a", new Page.LocatorOptions().setHasText("One small click"))
                .click();
        assertThat(page.locator("#one-small-click").boundingBox().y).isBetween(-1.0, 5.0);
    }
}

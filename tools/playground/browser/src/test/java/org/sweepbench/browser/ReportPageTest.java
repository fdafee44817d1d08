package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportPageTest extends InChromium {
    @ParameterizedTest
    @ValueSource(ints = {1200, 375})
    void everyChartOfThePublishedRunIsDrawn(int width) throws Exception {
        sweepbench("report", "../../../results", "--out", folder);
        page.setViewportSize(width, 1000);
        page.navigate(folder.resolve("report.html").toUri().toString());
        assertThat(page.locator("h2").first().textContent()).isEqualTo("Which strategy to use");
        assertThat((List<?>) page.evaluate("[...document.images].map(image => image.naturalWidth)"))
                .hasSizeGreaterThanOrEqualTo(2)
                .allMatch(pixels -> (Integer) pixels > 500);
        assertNoSidewaysScrolling();
        screenshot("report-" + width);
    }
}

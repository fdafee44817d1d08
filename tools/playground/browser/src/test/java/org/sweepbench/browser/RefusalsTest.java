package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;

/** A refusal speaks of the page, and can be seen. */
class RefusalsTest extends OnThePlayground {
    @Test
    void zerosAndOnesAreWallsAndCanBeMinesInstead() {
        open("");
        page.click("#edit");
        paste("0 0 1\n0 0 0");
        assertThat(page.innerText("#message")).startsWith("The board has only 0 and 1, so each 1 is read as a wall.");
        assertThat(page.innerText("body")).contains("Draw walls").doesNotContain("--");
        int cell = (int) lane("bfs-deque", ".board").boundingBox().width / 3;
        assertThat(pixelsOf("bfs-deque", 0x3d4654)).as("a wall with no digit").isGreaterThan((cell - 2) * (cell - 2));
        screenshot("walls");
        press("Read each 1 as a mine");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 1, 1}});
        assertThat(page.isVisible("#message")).isFalse();
    }

    @Test
    void anAmbiguousPasteIsSettledByAButton() {
        open("");
        page.click("#edit");
        for (String text : List.of("* *\n* *", "123\n..*\n...", "[[0]] [[-1]]", "0,1,2\n0,1,-1\n0,1,1")) {
            assertThat(paste(text)).isNotEmpty().doesNotContain("--", "weepbench");
            assertThat(page.locator("#editor-message span button").count())
                    .as(text)
                    .isPositive();
        }
        press("Leave out the first row");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 1, 1}});
    }

    @ParameterizedTest
    @CsvSource({"740, 360", "568, 280", "360, 640"})
    void eachRefusalIsInSightOnAPhone(int width, int height) {
        page.setViewportSize(width, height);
        open(Link.write(Preset.opening()).substring(0, 30));
        assertInSight("#message");
        press("Dismiss");
        page.click("input[value=adaptive]");
        assertInSight("#message");
        screenshot("refusal-" + width);
        press("Dismiss");
        page.click("#edit");
        paste("0,1,2\n0,1,-1\n0,1,1");
        assertInSight("#editor-message");
        screenshot("refused-paste-" + width);
        page.fill("#rows", "999");
        page.click("#size-form [type=submit]");
        assertInSight("#editor-message");
        page.fill("#row", "999");
        page.click("#toggle-mine");
        assertInSight("#editor-message");
        paste("0 0\n0 1");
        assertInSight("#message");
    }
}

package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A notice disturbs neither the lanes nor the keyboard. */
class NoticesTest extends OnThePlayground {
    @ParameterizedTest
    @CsvSource({"1280, 720", "360, 640"})
    void aNoticeTakesOnlyTheStripThatIsKeptForIt(int width, int height) {
        page.setViewportSize(width, height);
        open("");
        page.locator("#scrub").fill("2");
        Object lanes = boxOf("#lanes");
        Object strip = boxOf("#notices");
        page.click("input[value=adaptive]");
        screenshot("notice-" + width);
        assertThat(boxOf("#message")).isEqualTo(strip);
        assertThat(boxOf("#lanes")).isEqualTo(lanes);
        page.click("#share");
        assertInSight("#link");
        assertThat(boxOf("#shared")).isEqualTo(strip);
        assertThat(boxOf("#lanes")).isEqualTo(lanes);
    }

    @Test
    void theFocusOutlastsAButtonThatGoesOrIsDisabled() {
        open("");
        page.press("input[value=adaptive]", " ");
        page.press("#message .dismiss", "Enter");
        assertThat(page.evaluate("document.activeElement.id")).isEqualTo("play");
        page.selectOption("#preset", "1");
        page.press("#undo", "Enter");
        assertThat(page.isDisabled("#undo")).isTrue();
        assertThat(page.evaluate("document.activeElement.id")).isEqualTo("undo");
    }

    private Object boxOf(String selector) {
        return page.locator(selector).evaluate("element => JSON.stringify(element.getBoundingClientRect())");
    }
}

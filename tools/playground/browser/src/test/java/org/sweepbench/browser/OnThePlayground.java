package org.sweepbench.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.View;

/** The page with no options, and the ways in which a test uses it. */
abstract class OnThePlayground extends InChromium {
    private static String url;

    @BeforeAll
    static void writeThePage() throws Exception {
        sweepbench("playground", "--out", folder.resolve("playground.html"));
        url = folder.resolve("playground.html").toUri().toString();
    }

    void open(String link) {
        page.navigate("about:blank");
        page.navigate(url + (link.isEmpty() ? "" : "#" + link));
    }

    List<String> racing() {
        return page.locator(".lane h2").allTextContents();
    }

    Locator lane(String strategy, String part) {
        return page.locator("[data-strategy=" + strategy + "] " + part);
    }

    View shared() {
        page.click("#share");
        return Link.read(page.inputValue("#link"));
    }

    String paste(String text) {
        page.fill("#paste", text);
        page.click("#paste-form button");
        return page.textContent("#editor-message");
    }

    /** Writes another page, opens it, and returns what the tool printed. */
    String openPageWith(Object... options) throws Exception {
        Path file = Files.createTempFile(folder, "page", ".html");
        String printed = sweepbench(Stream.concat(Stream.of("playground", "--out", file), Stream.of(options))
                .toArray());
        page.navigate(file.toUri().toString());
        return printed;
    }

    void choose(String board) {
        page.selectOption("#preset", new SelectOption().setLabel(board));
    }

    void press(String button) {
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button))
                .click();
    }

    /** The text of a lane's marked lines. */
    List<String> marked(String lane) {
        return lane(lane, ".working").allTextContents().stream()
                .map(String::strip)
                .toList();
    }

    /** How many pixels of a lane's board have a colour. */
    int pixelsOf(String lane, int rgb) {
        return (Integer) lane(lane, ".board").evaluate("""
                (canvas, rgb) => {
                  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                  return data.filter((red, i) => i % 4 === 0 && ((red << 16) | (data[i + 1] << 8) | data[i + 2]) === rgb).length;
                }""", rgb);
    }

    View inTheAddress() {
        return Link.read((String) page.evaluate("location.href"));
    }
}

package org.sweepbench.browser;

import com.microsoft.playwright.Locator;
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

    /** Writes another page, and opens it. */
    void openPageWith(Object... options) throws Exception {
        Path file = Files.createTempFile(folder, "page", ".html");
        sweepbench(Stream.concat(Stream.of("playground", "--out", file), Stream.of(options))
                .toArray());
        page.navigate(file.toUri().toString());
    }

    View inTheAddress() {
        return Link.read((String) page.evaluate("location.href"));
    }
}

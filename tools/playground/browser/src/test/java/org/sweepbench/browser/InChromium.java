package org.sweepbench.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a fresh page, and fails it on any console error or any request beyond the file itself. */
abstract class InChromium {
    @TempDir
    static Path folder;

    private static Playwright playwright;
    private static Browser browser;

    private final List<String> complaints = new ArrayList<>();
    Page page;

    @BeforeAll
    static void launch() {
        playwright = Playwright.create();
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(Path.of(System.getProperty("sweepbench.chromium"))));
    }

    @AfterAll
    static void quit() {
        playwright.close();
    }

    @BeforeEach
    void openAPage() {
        page = browser.newPage(new Browser.NewPageOptions()
                .setViewportSize(1440, 900)
                .setOffline(true)
                .setHasTouch(true));
        page.setDefaultTimeout(15_000);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                complaints.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.isNavigationRequest() && !request.url().startsWith("data:")) {
                complaints.add("requested " + request.url());
            }
        });
    }

    @AfterEach
    void nothingWentWrong() {
        page.close();
        assertThat(complaints).isEmpty();
    }

    /** Runs the real jar, and returns what it printed. */
    static String sweepbench(Object... args) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                "../../../cli/target/sweepbench.jar"));
        Stream.of(args).map(String::valueOf).forEach(command::add);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    void assertNoSidewaysScrolling() {
        assertThat((Integer) page.evaluate("document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(page.viewportSize().width);
    }

    /** The element lies wholly on the screen, and nothing covers its middle. */
    void assertInSight(String selector) {
        assertThat(page.locator(selector).evaluate("""
                        element => {
                          const { left, top, right, bottom } = element.getBoundingClientRect();
                          return left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1
                            && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
                        }"""))
                .as(selector + " is in sight")
                .isEqualTo(true);
    }

    void screenshot(String name) {
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", name + ".png")));
    }
}

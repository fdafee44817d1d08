package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;

/** A smoke test in a second browser. Playwright drives only its own build of Firefox, so this one uses Selenium. */
class FirefoxTest {
    @Test
    void aRaceEndsAndADrawingOutlastsAReload(@TempDir Path folder) throws Exception {
        Path page = folder.resolve("playground.html");
        InChromium.sweepbench(
                "playground",
                "--with",
                "../../../examples/Bfs.java",
                "--strategy",
                "dfs-recursive,adaptive",
                "--out",
                page);
        FirefoxDriver firefox = new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(new File(System.getProperty("sweepbench.geckodriver")))
                        .build(),
                new FirefoxOptions()
                        .setBinary(System.getProperty("sweepbench.firefox"))
                        .addArguments("-headless"));
        try {
            firefox.get(page.toUri().toString());
            firefox.findElement(By.id("last")).click();
            assertThat(firefox.findElements(By.className("status")))
                    .map(WebElement::getText)
                    .hasSize(3)
                    .allMatch(status -> status.startsWith("✓ done"));

            firefox.findElement(By.id("tool-draw")).click();
            firefox.findElement(By.className("board")).click();
            int[][] drawing = Link.read(firefox.getCurrentUrl()).field();
            assertThat(Arrays.deepEquals(drawing, Preset.opening().field())).isFalse();
            firefox.findElement(By.cssSelector("#preset [value='1']")).click();
            firefox.navigate().refresh();
            firefox.findElement(By.id("undo")).click();
            assertThat(Link.read(firefox.getCurrentUrl()).field()).isDeepEqualTo(drawing);

            firefox.findElement(By.cssSelector("#preset [value='2']")).click();
            firefox.findElement(By.id("predict")).click();
            firefox.findElement(By.id("grid")).sendKeys(Keys.ENTER);
            assertThat(firefox.findElement(By.id("score")).getText()).isEqualTo("Score: 0 of 1");
        } finally {
            firefox.quit();
        }
    }
}

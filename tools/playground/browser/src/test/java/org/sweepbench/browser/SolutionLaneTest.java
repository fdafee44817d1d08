package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A user's own solution as a lane. */
class SolutionLaneTest extends OnThePlayground {
    private static final Path EXAMPLES = Path.of("../../../examples");

    @Test
    void aRightSolutionIsReplayedWhereItWasRecordedAndSaysSoElsewhere() throws Exception {
        openPageWith("--with", EXAMPLES.resolve("Recursive.java"));
        assertThat(racing()).containsExactly("Recursive", "bfs-deque");
        page.locator("#scrub").fill("2");
        assertThat(lane("Recursive", ".sentence").textContent()).matches("Line \\d+ writes -2 into \\(8,11\\)\\.");
        assertThat(lane("Recursive", ".working").textContent()).contains("= -2;");
        page.locator("#scrub").fill("90");
        screenshot("solution");
        page.click("#last");
        assertThat(lane("Recursive", ".status").textContent()).startsWith("✓ done");
        assertThat(lane("Recursive", "dd").nth(1).textContent())
                .isEqualTo(lane("bfs-deque", "dd").nth(1).textContent());

        page.selectOption("#preset", "2");
        page.click("#last");
        assertThat(lane("Recursive", "dd").nth(1).textContent()).isEqualTo("9");
        lane("bfs-deque", ".board").click(new Locator.ClickOptions().setPosition(3, 3));
        assertThat(lane("Recursive", ".sentence").textContent())
                .startsWith("This lane is a recording, and none was made");
    }

    @Test
    void aWrongWriteIsShownOnTheSmallestBoard() throws Exception {
        openPageWith("--with", EXAMPLES.resolve("EveryZero.java"));
        assertThat(lane("EveryZero", ".sentence").textContent())
                .endsWith("This is the first wrong write: (0,4) should hold 0.");
        assertThat(page.textContent("#message")).contains("not connected to the click");
        screenshot("wrong-write");
    }

    @Test
    void missedCellsAreShownAtTheEnd() throws Exception {
        openPageWith("--with", EXAMPLES.resolve("FourNeighbours.java"));
        assertThat(lane("FourNeighbours", ".sentence").textContent()).startsWith("It missed");
        screenshot("missed");
    }

    @Test
    void aSolutionThatThrowsIsShownUpToThatPointAndItsTextStaysText() throws Exception {
        openPageWith("--with", Files.writeString(folder.resolve("Odd.java"), """
                class Odd { // </script><img src=x> /* styles */ "data goes here"
                    void click(int[][] field, int rows, int cols, int i, int j) {
                        field[i][j] = -2;
                        throw new Error("<img src=y>");
                    }
                }"""));
        assertThat(lane("Odd", ".sentence").textContent()).startsWith("It threw Error at Odd.java:4 (<img src=y>)");
        assertThat(lane("Odd", "pre").textContent()).contains("</script><img src=x> /* styles */");
        assertThat(page.locator("img").count()).isZero();
    }
}

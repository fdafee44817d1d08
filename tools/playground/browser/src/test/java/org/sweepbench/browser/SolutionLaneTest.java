package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.playground.view.Link;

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
                .startsWith("This lane is a recording, and none was made")
                .doesNotContain("--");
    }

    @Test
    void aWrongWriteIsShownOnTheSmallestBoard() throws Exception {
        openPageWith("--with", EXAMPLES.resolve("EveryZero.java"));
        assertThat(lane("EveryZero", ".sentence").textContent())
                .endsWith("This is the first wrong write: (0,4) should hold 0.");
        assertThat(page.textContent("#message")).contains("not connected to the click");
        screenshot("wrong-write");
        page.click("#first");
        press("First wrong write");
        assertThat(lane("EveryZero", ".sentence").textContent()).contains("This is the first wrong write");
    }

    @Test
    void aMissedCellIsShownWhereItsNeighbourWasHandled() throws Exception {
        page.setViewportSize(1280, 720);
        openPageWith("--with", EXAMPLES.resolve("FourNeighbours.java"));
        assertThat(marked("FourNeighbours")).hasSize(5).startsWith("field[i][j] = -2;");
        assertThat(marked("FourNeighbours").subList(1, 5)).allMatch(line -> line.contains("click(field"));
        screenshot("missed");
        choose("Example 4: through a corner (recorded)");
        press("Missed cells");
        assertThat(lane("FourNeighbours", ".sentence").textContent())
                .contains("writes -2 into (1,2)", "(2,1) should have been reached", "never read");
        assertThat(marked("FourNeighbours")).hasSize(5);
        page.click("#last");
        assertThat(lane("FourNeighbours", ".sentence").textContent()).contains("missed 4 cells");
    }

    @Test
    void aQueueMissesACellWhereItLooksAroundTheNeighbourAndNotWhereItQueuesIt() throws Exception {
        openPageWith("--with", Files.writeString(folder.resolve("Cross.java"), """
                class Cross {
                    void click(int[][] field, int rows, int cols, int i, int j) {
                        if (field[i][j] != 0) return;
                        var queue = new java.util.ArrayDeque<int[]>();
                        field[i][j] = -2;
                        for (int[] at = {i, j}; at != null; at = queue.poll()) {
                            for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                                int r = at[0] + way[0], c = at[1] + way[1];
                                if (r < 0 || c < 0 || r == rows || c == cols || field[r][c] != 0) continue;
                                field[r][c] = -2;
                                queue.add(new int[] {r, c});
                            }
                        }
                    }
                }"""));
        choose("Example 4: through a corner (recorded)");
        press("Missed cells");
        screenshot("missed-by-a-queue");
        assertThat(lane("Cross", ".sentence").textContent()).contains("from (0,2)", "neighbour (1,2)");
        assertThat(marked("Cross")).singleElement().asString().contains("field[r][c] != 0");
    }

    @Test
    void aCellThatIsWrittenTwiceIsNamed() throws Exception {
        openPageWith("--with", EXAMPLES.resolve("MarksTooLate.java"));
        choose("Example 2: around a mine (recorded)");
        press("First cell written twice");
        assertThat(lane("MarksTooLate", ".sentence").textContent())
                .matches(
                        "Line 12 writes -2 into (\\(.,.\\))\\. \\1 is written again: step \\d+ \\(line 12\\) had put -2 there\\.");
        page.click("#last");
        assertThat(lane("MarksTooLate", ".sentence").textContent())
                .matches("Done, and the board is right\\. It wrote \\d cells? more than once\\.");
        screenshot("written-twice");
    }

    @Test
    void aSolutionCountsAmongTheFourLanesAndCanStandAlone() throws Exception {
        assertThat(openPageWith(
                        "--with", EXAMPLES.resolve("Bfs.java"), "--strategy", "dfs-stack,scanline,bitboard,adaptive"))
                .contains("starts without adaptive");
        page.click("input[value=adaptive]");
        assertThat(page.textContent("#message")).contains("1 to 4 lanes");
        assertThat(racing()).containsExactly("Bfs", "dfs-stack", "scanline", "bitboard");
        for (String strategy : List.of("dfs-stack", "scanline", "bitboard")) {
            page.click("input[value=" + strategy + "]");
        }
        page.selectOption("#preset", "2");
        page.reload();
        assertThat(racing()).containsExactly("Bfs");
        String alone = Link.write(shared());

        page.click("#edit");
        paste("v1.3.5.mABA.1.4.scanline_bfs-deque.3.20.2f868628");
        assertThat(racing()).containsExactly("Bfs", "scanline", "bfs-deque");
        open(alone);
        assertThat(racing()).containsExactly("bfs-deque");
        assertThat(page.textContent("#message")).contains("not in this page");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.exit(0);                    | System.exit
            new java.io.File("x").exists();    | File
            while (i >= 0) field[i][j] = -2;   | It was stopped after 250,000 reads and writes
            """)
    void aSolutionThatDoesNotReturnIsShownUpToTheLineWhereItStopped(String statement, String said) throws Exception {
        openPageWith("--with", Files.writeString(folder.resolve("Stuck.java"), """
                class Stuck {
                    void click(int[][] field, int rows, int cols, int i, int j) {
                        field[i][j] = -2;
                        %s
                    }
                }""".formatted(statement)));
        page.click("#first");
        press("Where it failed");
        assertThat(lane("Stuck", ".sentence").textContent()).contains(said);
        assertThat(marked("Stuck")).containsExactly(statement);
        assertThat(page.innerText("body")).doesNotContain("--");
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
        press("Where it failed");
        assertThat(marked("Odd")).containsExactly("throw new Error(\"<img src=y>\");");
        assertThat(lane("Odd", ".sentence").textContent()).startsWith("It threw Error at Odd.java:4 (<img src=y>)");
        assertThat(lane("Odd", "pre").textContent()).contains("</script><img src=x> /* styles */");
        assertThat(page.locator("img").count()).isZero();
    }
}

package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Cell;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;

/** No board that a user makes is lost. */
class MakingBoardsTest extends OnThePlayground {
    private static final int[][] DRAWING = {{-1, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 0, 0}};

    @BeforeEach
    void draw() {
        open(Link.write(View.of(new int[3][4], List.of("bfs-deque"))));
        page.check("#tool-draw");
        lane("bfs-deque", ".board").click(new Locator.ClickOptions().setPosition(3, 3));
        assertThat(inTheAddress().field()).isDeepEqualTo(DRAWING);
    }

    @Test
    void aDrawingOutlastsAPresetAndAReload() {
        page.selectOption("#preset", "3");
        page.reload();
        assertThat(page.inputValue("#preset")).isEqualTo("3");
        page.selectOption("#preset", "own");
        assertThat(shared().field()).isDeepEqualTo(DRAWING);
    }

    @Test
    void backReturnsFromAPresetToTheDrawing() {
        page.selectOption("#preset", "3");
        page.goBack();
        assertThat(shared().field()).isDeepEqualTo(DRAWING);
        page.goForward();
        assertThat(page.inputValue("#preset")).isEqualTo("3");
    }

    @Test
    void aResizeKeepsTheDrawingAndUndoTakesBackEachChange() {
        page.click("#edit");
        page.fill("#rows", "2");
        page.fill("#cols", "5");
        page.click("#size-form [type=submit]");
        int[][] resized = {{-1, 1, 0, 0, 0}, {1, 1, 0, 0, 0}};
        assertThat(inTheAddress().field()).isDeepEqualTo(resized);
        page.click("#edit");
        assertThat(paste("..*")).isEmpty();
        page.reload();
        for (int[][] earlier : List.of(resized, DRAWING)) {
            page.click("#undo");
            assertThat(inTheAddress().field()).isDeepEqualTo(earlier);
        }
        page.keyboard().press("Control+z");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[3][4]);
        assertThat(page.isDisabled("#undo")).isTrue();
    }

    @Test
    void redoBringsBackWhatWasUndoneUnderCapsLockToo() {
        page.keyboard().press("Control+Z");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[3][4]);
        page.reload();
        for (String redo : List.of("Control+Shift+Z", "Control+Shift+z", "Control+y")) {
            page.keyboard().press(redo);
            assertThat(inTheAddress().field()).as(redo).isDeepEqualTo(DRAWING);
            assertThat(page.isDisabled("#redo")).isTrue();
            page.click("#undo");
        }
        page.click("#redo");
        assertThat(inTheAddress().field()).isDeepEqualTo(DRAWING);
    }

    @Test
    void aChangeAfterAnUndoKeepsWhatWasUndone() {
        page.click("#undo");
        page.selectOption("#preset", "3");
        page.click("#undo");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[3][4]);
        page.click("#undo");
        assertThat(inTheAddress().field()).isDeepEqualTo(DRAWING);
    }

    @Test
    void backAndAReloadKeepTheLaterBoards() {
        page.click("#edit");
        paste("..*");
        page.goBack();
        page.reload();
        assertThat(inTheAddress().field()).isDeepEqualTo(DRAWING);
        page.click("#undo");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[][] {{0, 1, -1}});
    }

    @Test
    void aResizeKeepsRevealedCells() {
        page.click("#edit");
        paste("-2 1 -1");
        page.click("#edit");
        page.fill("#cols", "4");
        page.click("#size-form [type=submit]");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[][] {{-2, 1, -1, 1}});
    }

    @Test
    void aPresetKeepsTheChosenLanesAndOffersItsOwn() {
        open("");
        choose("scanline, best: every row is one span");
        assertThat(racing()).containsExactly("scanline", "bfs-deque");
        page.click("input[value=dfs-stack]");
        page.reload();
        for (String preset : List.of("The opening race", "Tiles, seeds and spills")) {
            choose(preset);
            assertThat(racing()).containsExactly("scanline", "bfs-deque", "dfs-stack");
        }
        press("Race those");
        assertThat(racing()).containsExactly("bitboard");
    }

    @Test
    void aLinkOfVersion1OpensWhole() {
        open("v1.3.5.mABA.1.4.scanline_bfs-deque.3.20.2f868628");
        assertThat(racing()).containsExactly("scanline", "bfs-deque");
        assertThat(shared())
                .usingRecursiveComparison()
                .isEqualTo(new View(
                        new int[][] {{0, 0, 0, 0, 0}, {0, 1, 1, 1, 0}, {0, 1, -1, 1, 0}},
                        new Cell(1, 4),
                        racing(),
                        3,
                        20,
                        null));
    }

    @Test
    void aPasteSaysWhichLineItLeftOut() {
        page.click("#edit");
        paste("Übung 3\nO l l\n0 1 -1");
        assertThat(inTheAddress().field()).isDeepEqualTo(new int[][] {{0, 1, -1}});
        assertThat(page.innerText("body")).contains("Line 2 was left out");
    }

    @Test
    void aFingerStillDrawsAfterBackAndForward() {
        page.goBack();
        page.goForward();
        assertThat(page.isChecked("#tool-draw")).isTrue();
        assertThat(lane("bfs-deque", ".board").evaluate("board => getComputedStyle(board).touchAction"))
                .isEqualTo("none");
    }

    @Test
    void theAddressFollowsARaceThatIsPlaying() {
        open(Link.write(View.of(new int[100][100], List.of("bfs-deque")).at(0, 50)));
        page.click("#play");
        page.waitForCondition(() -> inTheAddress().step() > 0);
        assertThat(page.textContent("#play")).isEqualTo("Pause");
    }

    @Test
    void aGivenBoardStaysInTheMenu() throws Exception {
        openPageWith("--board", Files.writeString(folder.resolve("mine.txt"), "*...\n....\n...."));
        page.selectOption("#preset", "3");
        page.reload();
        choose("mine.txt");
        assertThat(shared().field()).isDeepEqualTo(DRAWING);
    }

    @Test
    void aRefusedPasteNamesItsCause() {
        page.click("#edit");
        assertThat(paste("file:///somewhere/playground.html")).contains("holds no board");
        assertThat(paste(Link.write(Preset.opening()).substring(0, 40))).contains("link is damaged");
        assertThat(paste("0 0" + " ".repeat(500_000))).contains("500,003 characters");
        assertThat(paste("v2 of my board\n0 1 -1\n0 1")).contains("Line 3");
        assertThat(paste("v2 of my board\n0 1 -1\n0 1 1")).isEmpty();
    }
}

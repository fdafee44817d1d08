package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.sweepbench.board.Shape;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;

/** What a student sees while stepping through the classics. */
class SteppingTest extends OnThePlayground {
    @Test
    void theCountersAreWhatHasHappenedSoFar() {
        open(Link.write(View.of(new int[9][9], List.of("dfs-recursive", "union-find"))));
        for (String reads : List.of("0", "1", "2")) {
            page.click("#forward");
            assertThat(lane("dfs-recursive", "dd").first().textContent()).isEqualTo(reads);
        }
        page.click("#last");
        assertThat(lane("union-find", "dd").last().textContent()).isEqualTo("1");
    }

    @Test
    void separateSetsHaveSeparateNames() {
        open(Link.write(View.of(Shape.named("expert").field(64, 64, 1), List.of("union-find"))));
        page.click("#last");
        assertThat(lane("union-find", ".frontier li").allTextContents())
                .map(set -> set.split("×", -1)[0])
                .hasSize(24)
                .doesNotHaveDuplicates();
    }

    @Test
    void rowsAndColumnsAreNumbered() {
        open(Link.write(View.of(new int[3][5], List.of("bfs-deque"))));
        assertThat(lane("bfs-deque", ".rulers .row").allTextContents()).containsExactly("0", "1", "2");
        BoundingBox board = lane("bfs-deque", ".board").boundingBox();
        BoundingBox four = lane("bfs-deque", ".rulers .column").last().boundingBox();
        assertThat(four.x + four.width / 2).isCloseTo(board.x + 0.9 * board.width, Offset.offset(1.0));
    }

    @Test
    void aSmallScreenHoldsTheCountersAndTheSource() {
        page.setViewportSize(1280, 720);
        open("");
        for (int preset : new int[] {0, 1, Preset.all().size() - 1}) {
            page.selectOption("#preset", Integer.toString(preset));
            page.locator("#scrub").fill("1");
            screenshot("1280x720-" + preset);
            assertThat(page.locator(".counters, .lane pre").all())
                    .allSatisfy(part -> assertThat(part.boundingBox().y + part.boundingBox().height)
                            .isLessThanOrEqualTo(720));
        }
        assertNoSidewaysScrolling();
    }

    @Test
    void theSpeedSuitsEachNewBoard() {
        open(Link.write(View.of(new int[3][3], List.of("bfs-deque")).at(0, 1)));
        page.click("#edit");
        page.fill("#rows", "100");
        page.fill("#cols", "100");
        page.click("#size-form [type=submit]");
        assertThat(page.inputValue("#speed")).isEqualTo("500");
    }

    @Test
    void theLargestCountersStayApart() {
        open(Link.write(View.of(new int[128][128], List.of("bfs-deque", "dfs-stack", "dfs-recursive", "union-find"))));
        page.click("#last");
        for (int width : new int[] {320, 740, 1250, 1440}) {
            page.setViewportSize(width, 900);
            assertThat(
                            page.locator(".counters dd, .counters dt")
                                    .evaluateAll(
                                            "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.textContent)"))
                    .as("at a width of %d", width)
                    .isEqualTo(List.of());
        }
        screenshot("large-counters");
    }

    @Test
    void tilesSeedsAndSpillsAreExplainedAndDrawn() {
        open("");
        assertThat(page.isVisible(".terms")).isFalse();
        choose("Tiles, seeds and spills");
        assertThat(page.innerText(".terms")).contains("Tile", "Seed", "Spill");
        View view = inTheAddress();
        Trace trace = Trace.of("bitboard", view.field(), view.click());
        int spill = IntStream.range(0, trace.lastStep())
                .filter(step -> trace.arrows(step).length > 0)
                .findFirst()
                .orElseThrow();
        page.locator("#scrub").fill(Integer.toString(spill - 1));
        assertThat(pixelsOf("bitboard", 0x8339c4)).as("the tiles' outlines").isPositive();
        assertThat(pixelsOf("bitboard", 0xff8a00)).as("seeds").isZero();
        page.click("#forward");
        assertThat(lane("bitboard", ".sentence").textContent()).containsPattern("spills \\d+ seeds into tile");
        assertThat(pixelsOf("bitboard", 0xff8a00)).as("seeds").isPositive();
        screenshot("tiles");
    }
}

package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepbench.board.Cell;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.registry.JvmStrategies;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.playground.trace.Trace;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;

class PlaygroundTest extends OnThePlayground {
    /** Each cell's colour on a lane's canvas, read near its corner, where no digit or mark is drawn. */
    private static final String CELL_COLOURS = """
            (canvas, cols) => {
              const size = canvas.width / cols;
              const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
              const pixels = new Uint32Array(data.buffer);
              const inset = Math.min(2, size - 1);
              return Array.from({ length: (cols * canvas.height) / size }, (_, cell) =>
                pixels[(Math.floor(cell / cols) * size + inset) * canvas.width + (cell % cols) * size + inset] & 0xffffff,
              ).join();
            }""";

    @Test
    void everyPresetEndsAsItDoesOnTheJvm() {
        open("");
        List<Preset> presets = Preset.all();
        for (int i = 0; i < presets.size(); i++) {

            page.selectOption("#preset", Integer.toString(i));
            View view = presets.get(i).maker().get().racing(racing());
            assertThat(shared().field()).as(presets.get(i).title()).isDeepEqualTo(view.field());
            page.click("#last");
            view.strategies().stream()
                    .filter(strategy -> !lane(strategy, ".status").textContent().contains("overflow"))
                    .forEach(strategy -> assertCounters(strategy, view));
        }
    }

    @ParameterizedTest
    @MethodSource("org.sweepbench.playground.trace.Trace#strategies")
    void theFinalBoardAndTheCountersEqualTheJvms(String strategy) {
        for (String shape : List.of("critical", "snake-columns", "expert")) {
            int side = strategy.equals("dfs-recursive") ? 50 : 128;
            View view = View.of(Shape.named(shape).field(side - 9, side, 5), List.of(strategy));
            open(Link.write(view));
            int[] before = colours(strategy, side);
            page.keyboard().press("End");
            int[] after = colours(strategy, side);
            int[][] expected = assertCounters(strategy, view);
            for (int cell = 0; cell < after.length; cell++) {
                int row = cell / side;
                int col = cell % side;
                boolean underTheClicksMark = Math.abs(row - view.click().row()) < 5
                        && Math.abs(col - view.click().col()) < 5;
                if (!underTheClicksMark) {
                    assertThat(isRevealed(before[cell])).isFalse();
                    assertThat(isRevealed(after[cell]))
                            .as("%s, cell %d,%d", shape, row, col)
                            .isEqualTo(expected[row][col] == -2);
                }
            }
        }
    }

    @Test
    void itPlaysStepsAndScrubsByMouseAndKeyboard() {
        open("");
        assertThat(racing()).hasSize(4);
        page.click("#forward");
        page.keyboard().press("Shift+ArrowRight");
        page.keyboard().press("ArrowLeft");
        page.click("#back");
        Trace trace =
                Trace.of("bfs-deque", Preset.opening().field(), Preset.opening().click());
        assertThat(lane("bfs-deque", ".sentence").textContent()).isEqualTo(trace.sentence(9));
        assertThat(lane("bfs-deque", ".frontier li").allTextContents()).containsExactly(trace.waiting(9, 24));
        assertThat(lane("bfs-deque", ".working").first().textContent()).contains("queue.removeFirst()");
        assertThat(lane("scanline", ".file").inputValue()).isEqualTo("SpanFill.java");
        page.locator("#scrub").fill("70");
        assertThat(page.textContent("#position")).startsWith("step 70 of");
        screenshot("light");

        int speed = shared().speed();
        page.click("#tool-click");
        page.keyboard().press("+");
        page.keyboard().press(" ");
        page.waitForCondition(() -> Integer.parseInt(page.inputValue("#scrub")) > 75);
        page.keyboard().press(" ");
        assertThat(page.textContent("#play")).isEqualTo("Play");
        assertThat(shared().speed()).isGreaterThan(speed);
        assertThat(page.locator("#figures tr")).extracting(Locator::count).isEqualTo(5);
    }

    @Test
    void aDrawnWallAndAClickComeBackFromTheLink() {
        open(Link.write(View.of(new int[9][9], List.of("dfs-stack", "bitboard"))));
        page.check("#tool-draw");
        BoundingBox box = lane("bitboard", ".board").boundingBox();
        page.mouse().move(box.x + box.width / 2, box.y + 2);
        page.mouse().down();
        page.mouse().move(box.x + box.width / 2, box.y + box.height - 2);
        page.mouse().up();
        page.check("#tool-click");
        page.mouse().click(box.x + 2, box.y + 2);
        page.click("#last");
        assertThat(lane("bitboard", ".sentence").textContent()).isEqualTo("Done: 27 cells revealed.");
        page.click("#back");
        String shown = page.textContent("#lanes");
        String link = Link.write(shared());
        open("");
        open(link);
        assertThat(page.locator(".sentence").allTextContents())
                .allMatch(shown::contains)
                .hasSize(2);
        assertThat(shared().click()).isEqualTo(new Cell(0, 0));

        page.selectOption("#preset", "1");
        page.selectOption("#preset", "own");
        assertThat(shared().field()).isDeepEqualTo(Link.read(link).field());
    }

    @Test
    void aPasteIsLoadedOrExplainedAndIsNeverMarkup() {
        open("");
        page.click("#edit");
        assertThat(paste("[[0,<img/src=x>]]")).contains("Line 1, cell 2: '<img' is not");
        assertThat(paste(".".repeat(129))).contains("too large");
        assertThat(page.locator("img").count()).isZero();
        assertThat(paste("[[0, 2], [0, 0]]")).isEmpty();
        assertThat(page.textContent("#message")).contains("numbers disagree with the mines");
        page.click("#edit");
        assertThat(paste("[[0, 1, -1],\n [0, 1, 1]]")).isEmpty();
        assertThat(shared().field()).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 1, 1}});
        page.click("#edit");
        assertThat(paste("elsewhere.html#" + Link.write(Preset.opening()))).isEmpty();
        assertThat(shared().field()).isDeepEqualTo(Preset.opening().field());
    }

    /** TeaVM has its own regular expressions and tokenizer, so each reader is tried in the browser too. */
    @Test
    void aPasteIsReadAsTheCommandLineReadsAFile() {
        open("");
        for (String text : List.of(
                "0 1 -1\n0 1 1",
                "0\t1\t−1\n0\t1\t1",
                "My game\n\"0\",1,-1\n0,1,1",
                "[0 1 -1]\n[0 1 1]",
                "0.0 1.0 -1.0\n0.0 1.0 1.0",
                "```json\n{\"board\": [[0,1,-1],[0,1,1]]}\n```",
                "/* " + "x ".repeat(30_000) + "*/ [[0,1,-1],[0,1,1]]",
                "E E M\nE E E",
                "|a|b|c|\n|-|-|-|\n|0|1|-1|\n|0|1|1|",
                "[\"..*\", \"...\"]",
                "# by hand\n2 3\n..* # a mine\n...",
                "03 02 00 01 02 00",
                "Width: 3\nHeight: 2\nMines: 1\n00*\n000")) {
            page.selectOption("#preset", "1");
            page.click("#edit");
            assertThat(paste(text)).isEmpty();
            assertThat(shared().field()).as(text).isDeepEqualTo(new int[][] {{0, 1, -1}, {0, 1, 1}});
        }
        page.click("#edit");
        assertThat(paste("###\n#  ")).isEmpty();
        assertThat(shared().field()).isDeepEqualTo(new int[][] {{1, 1, 1}, {1, 0, 0}});
    }

    @Test
    void theLargestBoardCanBePastedInEveryForm() {
        int[][] field = Shape.named("critical").field(128, 128, 2);
        String map = Stream.of(field)
                .map(row -> Arrays.stream(row)
                        .mapToObj(cell -> cell < 0 ? "*" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\r\n"));
        String brackets = "// " + "long ".repeat(9000) + "\n" + Arrays.deepToString(field) + " ".repeat(30_000);
        open("");
        for (String text : List.of(map, brackets)) {
            page.selectOption("#preset", "1");
            page.click("#edit");
            assertThat(paste(text)).isEmpty();
            assertThat(shared().field()).isDeepEqualTo(field);
        }
        field[0][0] = -2; // which makes a link of a character to a cell
        page.click("#edit");
        assertThat(paste(Link.write(View.of(field, List.of("scanline"))))).isEmpty();
        assertThat(shared().field()).isDeepEqualTo(field);
    }

    @Test
    void aDamagedLinkAFifthStrategyAndAnOverflowAreExplained() {
        open(Link.write(Preset.opening()).substring(0, 30));
        assertThat(page.textContent("#message")).contains("link is damaged");
        page.click("input[value=adaptive]");
        assertThat(page.textContent("#message")).contains("1 to 4");
        assertThat(racing()).isEqualTo(Preset.opening().strategies());

        View deep = View.of(new int[128][128], List.of("dfs-recursive", "dfs-stack"))
                .clicking(0, 0);
        open(Link.write(deep));
        assertThat(page.textContent("#message"))
                .contains("overflows the browser's stack in dfs-recursive", "keeps its variables on the call stack");
        page.keyboard().press("End");
        assertThat(lane("dfs-recursive", ".sentence").textContent()).contains("overflowed the stack at depth");
        assertCounters("dfs-stack", deep);
    }

    @Test
    void itFitsAPhoneAndFollowsTheDarkTheme() {
        page.setViewportSize(360, 740);
        open("");
        Object light = page.evaluate("getComputedStyle(document.body).backgroundColor");
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertThat(page.evaluate("getComputedStyle(document.body).backgroundColor"))
                .isNotEqualTo(light);
        page.selectOption("#preset", Integer.toString(Preset.all().size() - 1));
        assertNoSidewaysScrolling();
        assertThat(lane("adaptive", ".board").boundingBox().y)
                .isEqualTo(lane("scanline", ".board").boundingBox().y);
        screenshot("phone");
    }

    /** Clicks on the JVM with no trace, compares the lane's counters, and returns the field. */
    private int[][] assertCounters(String strategy, View view) {
        int[][] field = Fields.copy(view.field());
        Counters counters = new Counters(field.length, field[0].length);
        JvmStrategies.create(counters)
                .get(strategy)
                .reveal(field, view.click().row(), view.click().col());
        assertThat(lane(strategy, "dd").allTextContents())
                .as(strategy)
                .map(text -> Long.valueOf(text.replace(",", "")))
                .containsExactly(counters.reads(), counters.writes(), counters.frontier(), counters.peakFrontier());
        return field;
    }

    private int[] colours(String strategy, int cols) {
        String colours = (String) lane(strategy, ".board").evaluate(CELL_COLOURS, cols);
        return Stream.of(colours.split(",", -1)).mapToInt(Integer::parseInt).toArray();
    }

    /** Revealed cells are the only strongly blue ones. A pixel's lowest byte is its red. */
    private static boolean isRevealed(int pixel) {
        return (pixel >> 16) - (pixel & 0xff) > 100;
    }
}

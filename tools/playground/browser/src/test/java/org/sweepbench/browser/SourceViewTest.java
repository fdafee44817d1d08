package org.sweepbench.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepbench.board.Fields;
import org.sweepbench.board.Shape;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;
import org.sweepbench.playground.predict.Quiz;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.Preset;
import org.sweepbench.playground.view.View;

/** The marked lines are those that ran, and are in sight. */
class SourceViewTest extends OnThePlayground {
    /** Goes through the race, and gathers what a function of a lane gives at each step, unless that is null. */
    private static final String AT_EACH_STEP = """
            () => {
              const scrub = document.querySelector("#scrub");
              const found = [];
              for (let step = 1; step < Math.min(scrub.max, 400); step++) {
                scrub.value = step;
                scrub.dispatchEvent(new Event("input"));
                found.push(...Array.from(document.querySelectorAll(".lane:not(.finished)"), %s));
              }
              return found.filter((one) => one !== null);
            }""";

    @Test
    void aClassicMarksItsCallAndNoHookIsShown() {
        open("");
        page.click("#forward");
        assertThat(marked("bfs-deque")).containsExactly("queue.addLast(new int[] {startRow, startCol});");
        assertThat(marked("dfs-recursive"))
                .containsExactly("return fill(field, row, col, 0);", "field[row][col] = REVEALED;");
        page.click("#forward");
        assertThat(marked("bfs-deque"))
                .startsWith("int[] cell = queue.removeFirst();")
                .hasSizeGreaterThan(1)
                .allMatch(line -> line.contains("removeFirst") || line.startsWith("visit("));
        assertThat(marked("dfs-recursive"))
                .containsExactly(
                        "field[row][col] = REVEALED;",
                        "revealed = fill(field, row + DOWN[way], col + RIGHT[way], revealed);");
        assertThat(marked("union-find")).containsExactly("boolean zero = cells[col] == 0;", "level[col + 1] = label;");
        assertThat(page.locator(".lane pre").allTextContents()).noneMatch(source -> source.contains("observer"));
    }

    /** A range is taken in two methods. The JVM's own stack says in which. */
    @ParameterizedTest
    @ValueSource(strings = {"scanline", "adaptive"})
    void aStepIsMarkedWhereTheJvmTakesIt(String strategy) {
        View view = View.of(Shape.named("snake-columns").field(48, 24, 1), List.of(strategy));
        List<String> methods = new ArrayList<>();
        DetailObserver observer = new DetailObserver() {
            @Override
            public void rangeTaken(int row, int from, int to) {
                methods.add(StackWalker.getInstance()
                        .walk(frames -> frames.skip(1).findFirst())
                        .orElseThrow()
                        .getMethodName());
            }
        };
        CoreStrategies.create(observer)
                .get(strategy)
                .reveal(
                        Fields.copy(view.field()),
                        view.click().row(),
                        view.click().col());
        open(Link.write(view));
        List<?> shown = (List<?>) page.evaluate(AT_EACH_STEP.formatted("""
                (lane) => {
                  if (!lane.querySelector(".sentence").textContent.startsWith("Search")) return null;
                  const methods = Array.from(lane.querySelectorAll(".working"), (row) => {
                    while (!/^  (private|public) /.test(row.textContent)) row = row.previousElementSibling;
                    return row.textContent.match(/(\\w+)\\(/)[1];
                  });
                  return [...new Set(methods)].join();
                }"""));
        assertThat(shown)
                .map(String::valueOf)
                .contains("search", "followCorridor")
                .isEqualTo(methods.subList(0, shown.size()));
    }

    @ParameterizedTest
    @CsvSource({"1280, 720", "360, 740", "740, 360"})
    void everyStepMarksALineAndEveryMarkedLineIsInsideThePane(int width, int height) {
        page.setViewportSize(width, height);
        View tiled = View.of(
                Shape.named("scattered").field(70, 70, 1), List.of("dfs-stack", "scanline", "bitboard", "adaptive"));
        for (View view : List.of(Preset.opening(), tiled)) {
            open(Link.write(view));
            assertThat(page.evaluate(AT_EACH_STEP.formatted("""
                    (lane) => {
                      const pane = lane.querySelector("pre").getBoundingClientRect();
                      const rows = Array.from(lane.querySelectorAll(".working"), (row) => row.getBoundingClientRect());
                      const inSight = rows.every((row) => row.height > 0 && row.top >= pane.top - 1 && row.bottom <= pane.bottom + 1);
                      return rows.length > 0 && inSight ? null : `${lane.dataset.strategy} at step ${step}`;
                    }"""))).isEqualTo(List.of());
        }
    }

    @ParameterizedTest
    @CsvSource({"1280, 720", "1440, 900"})
    void fourLanesKeepEveryMarkedLineOnALaptopsScreen(int width, int height) {
        page.setViewportSize(width, height);
        View tiled = View.of(
                Shape.named("scattered").field(70, 70, 1), List.of("dfs-stack", "scanline", "bitboard", "adaptive"));
        View allEightNeighbours = View.of(new int[5][5], Quiz.CLASSICS);
        for (View view : List.of(Preset.opening(), tiled, allEightNeighbours)) {
            open(Link.write(view));
            assertThat(page.evaluate(AT_EACH_STEP.formatted("""
                    (lane) => {
                      const { bottom } = Array.from(lane.querySelectorAll(".working")).at(-1).getBoundingClientRect();
                      const below = bottom - document.querySelector("#notices").getBoundingClientRect().top;
                      return below > 1 ? `${lane.dataset.strategy} at step ${step}, by ${below}px` : null;
                    }"""))).isEqualTo(List.of());
        }
    }

    @Test
    void theMarkedLinesStayInSightThroughAResize() {
        open("");
        page.locator("#scrub").fill("40");
        for (int width : new int[] {700, 1900, 1250}) {
            page.setViewportSize(width, 800);
            page.waitForFunction("""
                    Array.from(document.querySelectorAll(".working")).every((row) => {
                      const [line, pane] = [row, row.parentElement].map((one) => one.getBoundingClientRect());
                      return line.top >= pane.top - 1 && line.bottom <= pane.bottom + 1;
                    })""");
        }
    }
}
